package io.mayhap.internal.jit;

import static java.lang.invoke.MethodType.methodType;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;

/**
 * Makes objects of one class, but from a separate copy of it for each kind of use. The JIT profiles
 * a call once for the whole program, and stops inlining where it has met three classes. In a copy,
 * each call meets one. The first kind gets the class itself, so most programs copy nothing.
 */
public final class ClassCopies<A, B, T> {
  private final Lookup lookup;
  private final Class<? extends T> template;
  private final BiFunction<A, B, T> original;
  private final List<Long> jarAtStart;
  private final Map<Object, BiFunction<A, B, T>> constructors = new HashMap<>();

  /** The template is a top-level class with one constructor, and no static state or lambda. */
  public ClassCopies(Lookup lookup, Class<? extends T> template, BiFunction<A, B, T> constructor) {
    this.lookup = lookup;
    this.template = template;
    this.original = constructor;
    this.jarAtStart = jarStamp();
  }

  public synchronized T create(Object kind, A first, B second) {
    if (!constructors.containsKey(kind)) {
      constructors.put(kind, constructors.isEmpty() ? original : copy());
    }
    return constructors.get(kind).apply(first, second);
  }

  private BiFunction<A, B, T> copy() {
    try (InputStream in = template.getResourceAsStream(template.getSimpleName() + ".class")) {
      if (in == null) {
        // The jar was moved, or this is a native image, which has no class files.
        return original;
      }
      byte[] bytes = in.readAllBytes();
      if (!jarStamp().equals(jarAtStart)) {
        // The jar at that path may now be another release than the one that is running.
        return original;
      }
      Lookup copy = lookup.defineHiddenClass(bytes, true);
      MethodType type =
          methodType(void.class, template.getDeclaredConstructors()[0].getParameterTypes());
      MethodHandle constructor = copy.findConstructor(copy.lookupClass(), type);
      return (first, second) -> construct(constructor, first, second);
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
      // A copy only buys speed, so the lack of one must not cost an answer.
      return original;
    }
  }

  /** The size and date of the template's jar, or nothing if that is not a plain file. */
  private List<Long> jarStamp() {
    CodeSource source = template.getProtectionDomain().getCodeSource();
    if (source == null || source.getLocation() == null) {
      return List.of();
    }
    try {
      File jar = new File(source.getLocation().toURI());
      return jar.isFile() ? List.of(jar.length(), jar.lastModified()) : List.of();
    } catch (URISyntaxException | IllegalArgumentException e) {
      return List.of();
    }
  }

  @SuppressWarnings("unchecked") // A copy has the template's supertypes.
  private T construct(MethodHandle constructor, A first, B second) {
    try {
      return (T) constructor.invoke(first, second);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new AssertionError("the constructor declares no exception", e);
    }
  }
}
