package dev.chromecdp.plugin.form;

import dev.chromecdp.addressing.Element;
import dev.chromecdp.addressing.Page;
import dev.chromecdp.core.Environment;
import dev.chromecdp.core.ErrorCode;
import dev.chromecdp.core.Failure;
import dev.chromecdp.core.Masking;
import dev.chromecdp.plugin.form.totp.Domain;
import dev.chromecdp.plugin.form.totp.Seed;
import dev.chromecdp.plugin.form.totp.Seeds;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;

/** Where the text that {@code fill} types comes from. It is asked once the field has been found. */
interface Source {
  String textFor(Element field);

  /** One of the caller's variables. */
  static Source secret(String name, Environment environment) {
    if (!name.matches("\\w+")) {
      throw Failure.usage(
          "--secret takes a name, not the secret itself",
          "set %sPIN, and give --secret PIN".formatted(Masking.VARIABLE));
    }
    String variable = Masking.VARIABLE + name;
    String text =
        environment
            .variable(variable)
            .or(() -> environment.variable(variable.toUpperCase(Locale.ROOT)))
            .orElseThrow(
                () ->
                    Failure.usage(
                        variable + " is not set",
                        "export it in the shell or the program that runs chrome-cdp"));
    if (!Masking.add(text)) {
      throw Failure.usage(
          "%s has fewer than %d characters, too few to be hidden"
              .formatted(variable, Masking.SHORTEST),
          "give it as a plain value");
    }
    return _ -> text;
  }

  /** The one-time code of the moment, for a field in a frame on the domain. */
  static Source code(Domain domain, Environment environment) {
    Seed seed = new Seeds(environment).of(domain);
    return field -> {
      Page page = field.document().page();
      // Should the frame have a later document by now, the field has gone and takes nothing.
      String origin = page.tab().frames().origin(field.document().realm().frameId()).orElse("");
      if (!domain.holds(origin)) {
        throw new Failure(
                ErrorCode.PERMISSION_DENIED,
                "the code for %s is not typed into a field on %s"
                    .formatted(domain.name(), origin.isEmpty() ? "no site" : origin),
                "check that this is the real site; if it is, the user can add a secret for it")
            .with("origin", origin)
            .with("rule", "totp domain");
      }
      Instant now = Instant.now();
      Instant usable = seed.usableFrom(now);
      page.deadline().pause(Duration.between(now, usable));
      page.deadline().check("the next one-time code");
      String code = seed.codeAt(usable);
      Masking.add(code);
      return code;
    };
  }
}
