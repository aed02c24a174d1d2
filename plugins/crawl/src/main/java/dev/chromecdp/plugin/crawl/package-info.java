/**
 * Verbs that read data from a page, and many pages in turn: {@code extract}, {@code paginate} and
 * {@code crawl}.
 */
@NullMarked
package dev.chromecdp.plugin.crawl;

import org.jspecify.annotations.NullMarked;
