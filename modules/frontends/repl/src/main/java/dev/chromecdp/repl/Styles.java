package dev.chromecdp.repl;

import dev.chromecdp.core.Text;
import org.jline.utils.AttributedStyle;

/** The shell's few colours, which suit dark and light terminals alike. */
final class Styles {
  static final AttributedStyle PLAIN = AttributedStyle.DEFAULT;
  static final AttributedStyle STRONG = PLAIN.bold();
  static final AttributedStyle FAINT = PLAIN.faint();
  static final AttributedStyle GOOD = PLAIN.foreground(AttributedStyle.GREEN);
  static final AttributedStyle BAD = PLAIN.foreground(AttributedStyle.RED);
  static final AttributedStyle REF = PLAIN.foreground(AttributedStyle.CYAN);
  static final AttributedStyle FLAG = PLAIN.foreground(AttributedStyle.MAGENTA);
  static final AttributedStyle QUOTED = PLAIN.foreground(AttributedStyle.YELLOW);

  private Styles() {}

  /** A page's text, fit for a prompt, a cell or a menu. */
  static String oneLine(String text) {
    return Text.printable(text).replace('\n', ' ').replace('\t', ' ');
  }
}
