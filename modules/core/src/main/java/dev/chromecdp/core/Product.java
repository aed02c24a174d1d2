package dev.chromecdp.core;

/** Which build of chrome-cdp this is. */
public final class Product {
  public static final String VERSION = Resources.text(Product.class, "version.txt").strip();

  private Product() {}
}
