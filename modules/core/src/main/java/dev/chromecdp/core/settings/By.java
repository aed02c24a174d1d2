package dev.chromecdp.core.settings;

/** How a selector is read. */
public enum By {
  CSS,
  ID,
  NAME,
  REF,
  TEXT,
  LABEL,
  CELL,
  PLACEHOLDER,
  ALT,
  TITLE,
  TESTID,
  XPATH,
  SEARCH,
  JSPATH,
  CSS_ALL,
  LOCATOR
}
