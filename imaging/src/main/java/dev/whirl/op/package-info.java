/** How an operation is declared, checked, written as text and lowered. */
@NullMarked
package dev.whirl.op;

import org.jspecify.annotations.NullMarked;
