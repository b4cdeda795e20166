/** Lowerings that operations of several families have in common. Not part of the API. */
@NullMarked
package dev.whirl.op.shared;

import org.jspecify.annotations.NullMarked;
