/** What exists only so that the JIT compiles queries well. docs/developing.md has its limits. */
@NullMarked
package io.mayhap.internal.jit;

import org.jspecify.annotations.NullMarked;
