/** What reading a list gives: counts, answers or a refusal. */
@NullMarked
package io.mayhap.lists.results;

import org.jspecify.annotations.NullMarked;
