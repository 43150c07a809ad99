import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Stream;

/**
 * Lists the classes, methods and fields that the class files in the given folders use and this Java
 * lacks, and fails if there are any. Tests would find only those on the paths that they take. The
 * folders and their dependencies must be on the class path.
 */
public final class MissingApi {
  private static final Pattern CONSTANT =
      Pattern.compile("(?m)^ +#\\d+ = (Class|Fieldref|Methodref|InterfaceMethodref) .*// +(\\S+)$");
  private static final ClassLoader LOADER = ClassLoader.getSystemClassLoader();

  private MissingApi() {}

  public static void main(String[] folders) throws Exception {
    int checked = 0;
    int missing = 0;
    for (String folder : folders) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        for (Path file : files.filter(MissingApi::holdsCode).toList()) {
          for (Matcher constant = CONSTANT.matcher(disassemble(file)); constant.find(); checked++) {
            if (!exists(constant.group(2).replace("\"", ""))) {
              System.err.println(file + " uses " + constant.group(2));
              missing++;
            }
          }
        }
      }
    }
    System.out.printf("Java %s lacks %d of %d references%n", Runtime.version(), missing, checked);
    System.exit(missing == 0 && checked > 0 ? 0 : 1);
  }

  private static boolean holdsCode(Path file) {
    return file.toString().endsWith(".class") && !file.toString().endsWith("-info.class");
  }

  private static String disassemble(Path file) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    if (ToolProvider.findFirst("javap").orElseThrow().run(out, out, "-v", file.toString()) != 0) {
      throw new IllegalStateException(text.toString());
    }
    return text.toString();
  }

  /** A reference is {@code owner} or {@code owner.name:descriptor}. */
  private static boolean exists(String reference) {
    String[] parts = reference.split("[.:]", 0);
    try {
      Class<?> owner = Class.forName(parts[0].replace('/', '.'), false, LOADER);
      return parts.length == 1 || has(owner, parts[1] + parts[2]) || takesAnyType(owner, parts[1]);
    } catch (ClassNotFoundException e) {
      return false;
    }
  }

  private static boolean takesAnyType(Class<?> owner, String name) {
    return (owner == MethodHandle.class || owner == VarHandle.class)
        && Stream.of(owner.getMethods()).anyMatch(m -> m.getName().equals(name) && m.isVarArgs());
  }

  private static boolean has(Class<?> type, String member) {
    if (declaredBy(type).contains(member)) {
      return true;
    }
    if (type == Object.class || member.startsWith("<init>")) {
      return false;
    }
    return has(type.isInterface() ? Object.class : type.getSuperclass(), member)
        || Stream.of(type.getInterfaces()).anyMatch(parent -> has(parent, member));
  }

  private static List<String> declaredBy(Class<?> type) {
    List<String> members = new ArrayList<>();
    for (Field field : type.getDeclaredFields()) {
      members.add(field.getName() + field.getType().descriptorString());
    }
    for (Method method : type.getDeclaredMethods()) {
      members.add(method.getName() + descriptor(method.getReturnType(), method.getParameterTypes()));
    }
    for (Constructor<?> constructor : type.getDeclaredConstructors()) {
      members.add("<init>" + descriptor(void.class, constructor.getParameterTypes()));
    }
    return members;
  }

  private static String descriptor(Class<?> result, Class<?>[] parameters) {
    return MethodType.methodType(result, parameters).descriptorString();
  }
}
