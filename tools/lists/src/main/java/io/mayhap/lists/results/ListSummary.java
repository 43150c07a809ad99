package io.mayhap.lists.results;

import java.util.Map;

/**
 * What became of a list.
 *
 * @param keys how many lines or rows gave a key, duplicates included; in a block list, how many
 *     names, addresses and ranges were added
 * @param otherSpellings how many more keys were added for those that can be read in two ways; among
 *     exceptions and removals, how many such keys were left as they are
 * @param skipped the count for each reason that occurred, in the order of the reasons
 * @param allowRules how many allow rules of a block list were kept, or among removals taken back,
 *     duplicates included
 */
public record ListSummary(
    long keys, long otherSpellings, Map<Skipped, Long> skipped, long allowRules) {}
