package io.mayhap.vectors.kit;

import static io.mayhap.vectors.kit.HostRecipes.HOSTS;

import io.mayhap.vectors.plain.PlainContainer;
import io.mayhap.vectors.plain.Rule;
import io.mayhap.vectors.plain.Spec;
import io.mayhap.vectors.plain.Spec.Field;
import java.util.List;

/** Files that break the rules of the key type {@code host}. */
final class MalformedHosts {
  private MalformedHosts() {}

  static List<Malformed> all() {
    return List.of(
        of("host-without-hash", Rule.KEY_FIELDS, hosts().set(Field.KEY_HASH, 0)),
        of("host-normalised", Rule.KEY_FIELDS, hosts().set(Field.NORMALISATION, 1)),
        of("host-with-digest", Rule.KEY_FIELDS, hosts().set(Field.DIGEST, 1)),
        of("host-with-length", Rule.KEY_FIELDS, hosts().set(Field.KEY_LENGTH, 4)),
        of("shapes-missing", Rule.LATER_SECTIONS, hosts().remove("shapes")),
        of("shapes-for-bytes", Rule.LATER_SECTIONS, hosts().set(Field.KEY_TYPE, 2)),
        of("shapes-after-excepted", Rule.LATER_SECTIONS, hosts().swap("shapes", "excepted")),
        of("shapes-empty", Rule.SHAPES_LENGTH, hosts().words("shapes")),
        of("shapes-short", Rule.SHAPES_LENGTH, hosts().grow("shapes", -1)),
        of("shapes-long", Rule.SHAPES_LENGTH, hosts().grow("shapes", 8)),
        of("reasons-0-for-host", Rule.REASONS, withNoReasons()),
        new Malformed("shapes-flipped", Rule.CHECKSUM, withShapesFlippedInALaterChunk()));
  }

  private static Forgery withNoReasons() {
    Forgery forgery = hosts();
    return forgery.set("spellings", 2, 4, forgery.get("spellings", 2, 4) & ~7);
  }

  private static byte[] withShapesFlippedInALaterChunk() {
    GoldenRecipe recipe = new GoldenRecipe("", "", HOSTS);
    for (int i = 0; i < Spec.CHUNK_BYTES / 2; i++) {
      recipe.entries("host-" + i);
    }
    byte[] file = recipe.build();
    return MalformedContainers.flipped(file, new PlainContainer(file).section("shapes").end() - 1);
  }

  private static Forgery hosts() {
    return Forgery.of(
        new GoldenRecipe("", "", HOSTS).entries("*.example").allowing("a.example").build());
  }

  private static Malformed of(String name, Rule rule, Forgery forgery) {
    return new Malformed(name, rule, forgery.bytes());
  }
}
