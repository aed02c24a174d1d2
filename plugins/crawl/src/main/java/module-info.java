/** Verbs that read many pages, and data from them. */
open module dev.chromecdp.plugin.crawl {
  requires crawler.commons;
  requires dev.chromecdp.verbs;

  provides dev.chromecdp.verbs.Verb with
      dev.chromecdp.plugin.crawl.Crawl,
      dev.chromecdp.plugin.crawl.Extract,
      dev.chromecdp.plugin.crawl.Paginate;
}
