package io.mayhap.family;

import static java.lang.invoke.MethodType.methodType;

import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.HashMap;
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
  private final Map<Object, BiFunction<A, B, T>> constructors = new HashMap<>();

  /** The template is a top-level class with one constructor, and no static state or lambda. */
  public ClassCopies(Lookup lookup, Class<? extends T> template, BiFunction<A, B, T> constructor) {
    this.lookup = lookup;
    this.template = template;
    this.original = constructor;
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
        // A native image has no class files, and no JIT to help either.
        return original;
      }
      Lookup copy = lookup.defineHiddenClass(in.readAllBytes(), true);
      MethodType type =
          methodType(void.class, template.getDeclaredConstructors()[0].getParameterTypes());
      MethodHandle constructor = copy.findConstructor(copy.lookupClass(), type);
      return (first, second) -> construct(constructor, first, second);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("cannot copy " + template, e);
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
