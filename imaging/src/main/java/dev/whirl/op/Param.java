package dev.whirl.op;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Declares a component of an {@link Op} record. {@link Parameter.Kind} lists the types that it may have. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Param {
    /** What it means. */
    String help();

    /** The text of the value that it takes when left out; empty if it is required. */
    String byDefault() default "";

    /** The least value of a number. */
    double min() default -1e6;

    /** Whether {@link #min} itself is refused. */
    boolean aboveMin() default false;

    /** The greatest value of a number. */
    double max() default 1e6;

    /** How far from zero a slider should reach, where that is less than the range allows. */
    double usualMax() default Double.POSITIVE_INFINITY;
}
