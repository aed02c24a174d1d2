package dev.chromecdp.transport;

/** The kind of system that we run on. */
enum Platform {
  LINUX,
  MAC,
  WINDOWS;

  static Platform current() {
    String name = System.getProperty("os.name");
    return name.startsWith("Mac") ? MAC : name.startsWith("Windows") ? WINDOWS : LINUX;
  }
}
