package io.mayhap.internal.family.ribbon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.mayhap.internal.container.Mixer;
import io.mayhap.internal.filter.Schemes;
import io.mayhap.options.Family;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

/** Holds each key's hash, start, row and result to the vectors of the ribbon authors' C++. */
class EquationsTest {
  private static JsonObject vectors(String name) throws IOException {
    Path file = Path.of(System.getProperty("mayhap.root"), "../shared/vectors", name);
    assumeTrue(Files.exists(file) || Boolean.getBoolean("mayhap.requireShared"));
    return JsonParser.parseString(Files.readString(file)).getAsJsonObject();
  }

  private static long number(JsonElement object, String name) {
    return object.getAsJsonObject().get(name).getAsBigInteger().longValue();
  }

  @Test
  void narrowEquationsAreTheReferences() throws IOException {
    JsonArray rows = vectors("homog_w64_r7.json").getAsJsonArray("hash_vectors");
    long slots = number(rows.remove(0), "_num_starts_for_start_field") + 63;
    assertThat(rows).hasSize(1000);
    for (JsonElement row : rows) {
      long hash = Mixer.mix(number(row, "key") + Schemes.of(Family.RIBBON64).routingOffset(0));
      assertThat(hash).isEqualTo(number(row, "hash"));
      assertThat(Ribbon.start(hash, slots, 64)).isEqualTo(number(row, "start"));
      assertThat(Ribbon.narrowRow(hash)).isEqualTo(number(row, "coeff"));
    }
  }

  @Test
  void wideEquationsAreTheReferences() throws IOException {
    JsonObject vectors = vectors("std_w128_r7.json");
    long slots = number(vectors, "num_starts_seed0") + 127;
    assertThat(vectors.getAsJsonArray("hash_vectors")).hasSize(1000);
    for (JsonElement row : vectors.getAsJsonArray("hash_vectors")) {
      long hash = Mixer.mix(number(row, "key") + Ribbon.ordinalSeed(0));
      assertThat(hash).isEqualTo(number(row, "hash"));
      assertThat(Ribbon.start(hash, slots, 128)).isEqualTo(number(row, "start"));
      assertThat(Ribbon.highRow(hash)).isEqualTo(number(row, "coeff_hi"));
      assertThat(Ribbon.lowRow(hash)).isEqualTo(number(row, "coeff_lo"));
      assertThat(Integer.toUnsignedLong(Ribbon.result(hash))).isEqualTo(number(row, "result"));
    }
  }
}
