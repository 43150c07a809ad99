package io.mayhap;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import com.dynatrace.hash4j.hashing.Hashing;
import io.mayhap.format.FilterFormatException;
import io.mayhap.options.Digest;
import io.mayhap.options.Family;
import io.mayhap.options.KeyType;
import io.mayhap.testing.Child;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The library as a server has it: in a jar, under a class loader of its own. */
@DisabledOnOs(OS.WINDOWS)
class ClassLoadingTest {
  @TempDir Path folder;

  /** Opens a file and asks about a key, in whichever class loader it finds itself. */
  public static final class Server implements BiPredicate<Path, String> {
    @Override
    public boolean test(Path path, String key) {
      try (FilterFile filter = FilterFile.open(path)) {
        return filter.mayContain(key)
            && (filter.info().keyType() != KeyType.U64 || filter.mayContain(7));
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
  }

  private static URL origin(Class<?> type) {
    return type.getProtectionDomain().getCodeSource().getLocation();
  }

  /** One jar of all three modules and the server. {@code edit} sees each file as Latin-1. */
  private Path jar(String name, UnaryOperator<String> edit) throws Exception {
    Path jar = folder.resolve(name);
    try (var out = new ZipOutputStream(Files.newOutputStream(jar))) {
      out.setLevel(1);
      for (Class<?> type :
          List.of(FilterFormatException.class, Family.class, Filter.class, Server.class)) {
        Path origin = Path.of(origin(type).toURI());
        try (FileSystem zip =
            Files.isDirectory(origin) ? null : FileSystems.newFileSystem(origin)) {
          copy(zip == null ? origin : zip.getPath("/"), out, edit);
        }
      }
    }
    return jar;
  }

  private static void copy(Path root, ZipOutputStream out, UnaryOperator<String> edit)
      throws IOException {
    try (Stream<Path> files = Files.walk(root.resolve("io"))) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        out.putNextEntry(new ZipEntry(root.relativize(file).toString()));
        out.write(edit.apply(Files.readString(file, ISO_8859_1)).getBytes(ISO_8859_1));
      }
    }
  }

  private static URLClassLoader loader(Path jar) throws IOException {
    URL[] path = {jar.toUri().toURL(), origin(Hashing.class)};
    return new URLClassLoader(path, ClassLoader.getPlatformClassLoader());
  }

  @SuppressWarnings("unchecked")
  private static BiPredicate<Path, String> server(ClassLoader loader) throws Exception {
    return (BiPredicate<Path, String>)
        loader.loadClass(Server.class.getName()).getConstructor().newInstance();
  }

  private Path filter(FilterOptions options, String key) throws IOException {
    Path path = folder.resolve("f");
    try (FilterBuilder builder = FilterBuilder.to(path, options)) {
      builder.add(key);
      builder.finish();
    }
    return path;
  }

  private void assertAnswersAnything(BiPredicate<Path, String> server) throws IOException {
    for (Family family : Family.values()) {
      Path numbers = filter(FilterOptions.of(KeyType.U64).withFamily(family), "7");
      assertThat(server.test(numbers, "7")).isTrue();
    }
    Path words = filter(FilterOptions.of(KeyType.TEXT).withIgnoreCase(true), "STRASSE");
    assertThat(server.test(words, "Stra\u00dfe")).isTrue();
  }

  @Test
  void aServerWhoseJarWasMovedMeetsNewFamiliesAndItsFirstNonAsciiKey() throws Exception {
    Path jar = jar("mayhap.jar", text -> text);
    try (URLClassLoader loader = loader(jar)) {
      var server = server(loader);
      assertThat(server.test(filter(FilterOptions.of(KeyType.U64), "7"), "7")).isTrue();
      Files.move(jar, folder.resolve("moved.jar"));
      assertAnswersAnything(server);
    }
  }

  @Test
  void aServerWhoseJarWasReplacedRunsNoneOfTheOtherRelease() throws Exception {
    Path jar = jar("mayhap.jar", text -> text);
    try (URLClassLoader loader = loader(jar)) {
      var server = server(loader);
      assertThat(server.test(filter(FilterOptions.of(KeyType.U64), "7"), "7")).isTrue();
      Files.move(
          jar("next.jar", text -> text.replace("mayContain", "mayInclude")), jar, ATOMIC_MOVE);
      assertAnswersAnything(server);
    }
  }

  private WeakReference<ClassLoader> loaderThatAskedAboutPasswords() throws Exception {
    try (URLClassLoader loader = loader(jar("mayhap.jar", text -> text))) {
      for (Digest digest : Digest.values()) {
        FilterOptions options = FilterOptions.of(KeyType.HEX).withDigest(digest).withBits(32);
        Path path = filter(options, "00".repeat(digest.length()));
        assertThat(server(loader).test(path, "hunter2")).isFalse();
      }
      return new WeakReference<>(loader);
    }
  }

  @Test
  void aThreadThatAskedAboutPasswordsDoesNotKeepTheLibraryLoaded() throws Exception {
    // The JDK's own caches hold a loader softly, and would let go only when memory is short.
    List<String> flags = List.of("-XX:SoftRefLRUPolicyMSPerMB=0");
    try (Child child = Child.start(Child.command(flags, Unloading.class, folder))) {
      assertThat(child.finish()).isEqualTo("unloaded");
    }
  }

  static final class Unloading {
    private Unloading() {}

    public static void main(String[] arguments) throws Exception {
      ClassLoadingTest test = new ClassLoadingTest();
      test.folder = Path.of(arguments[0]);
      WeakReference<ClassLoader> loader = test.loaderThatAskedAboutPasswords();
      for (int collections = 0; collections < 10 && !loader.refersTo(null); collections++) {
        System.gc();
      }
      System.out.println(loader.refersTo(null) ? "unloaded" : "pinned");
    }
  }
}
