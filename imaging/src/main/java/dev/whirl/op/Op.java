package dev.whirl.op;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares a record as an {@link Operation}. Its family is the last part of its package's name. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.TYPE)
public @interface Op {
    /** Its name in pipeline text, in lower case. */
    String name();

    /** What it does, in a sentence or two. */
    String help();

    /** A typical step in pipeline text. */
    String example();
}
