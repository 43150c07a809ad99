/**
 * What is given in place of a list, and would build a filter that lacks the keys that one can see
 * in it. These classes only refuse a list or suggest its key type; none changes how a line is read.
 */
@NullMarked
package io.mayhap.lists.internal.lookalike;

import org.jspecify.annotations.NullMarked;
