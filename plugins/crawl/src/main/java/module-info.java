/** Verbs that read many pages, and data from them. */
open module dev.chromecdp.plugin.crawl {
  requires crawler.commons;
  requires dev.chromecdp.verbs;
  requires org.apache.commons.io; // For crawler.commons, which has no descriptor to ask for it.

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.crawl.Crawl,
      dev.chromecdp.plugin.crawl.Extract,
      dev.chromecdp.plugin.crawl.Paginate;
}
