package dev.chromecdp.repl;

/**
 * A word that Tab offers. One that is not {@code whole}, such as a folder, gets no space after it.
 */
record Suggestion(String word, String description, boolean whole) {}
