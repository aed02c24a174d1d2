package dev.chromecdp.verbs;

import dev.chromecdp.core.Audience;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Keeps a verb, or one of its options, from callers beyond this audience: it is not listed for them
 * and is refused, in steps too. What is not marked is for anyone.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.FIELD, ElementType.METHOD})
public @interface OnlyFor {
  Audience value();
}
