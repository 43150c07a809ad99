package io.mayhap.serve.filters;

/** One name's line of INFO. */
public record FilterStatus(
    String name,
    String id,
    Extent extent,
    long ageSeconds,
    long queries,
    long matches,
    long reloads,
    long failedReloads) {}
