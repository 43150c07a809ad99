/**
 * The builder's stages one by one, for a build that is spread over machines. It is the only part of
 * the library outside the API that Spark may use. Start at {@link
 * io.mayhap.internal.stages.BuildStages}.
 */
@NullMarked
package io.mayhap.internal.stages;

import org.jspecify.annotations.NullMarked;
