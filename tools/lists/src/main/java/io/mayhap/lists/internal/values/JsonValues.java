package io.mayhap.lists.internal.values;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParseException;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.Column;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Spool;
import io.mayhap.lists.internal.text.Chunker;
import io.mayhap.lists.internal.text.HostLooks;
import java.io.IOException;
import java.io.Reader;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.input.ProxyReader;
import org.jspecify.annotations.Nullable;

/** The fields of some names, at any depth, in one JSON document or in several in a row. */
public final class JsonValues implements Values {
  private static final int MOST_NAMES_TOLD = 30;
  private static final int LONGEST_RANGE = 100;
  private static final int WAITING_HEADER_BYTES = Long.BYTES + Integer.BYTES;

  // Field names may be data, with no end of them. Python writes NaN, and people comments.
  private static final JsonFactory FACTORY =
      JsonFactory.builder()
          .disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES)
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
          .enable(JsonReadFeature.ALLOW_JAVA_COMMENTS, JsonReadFeature.ALLOW_YAML_COMMENTS)
          .streamReadConstraints(
              StreamReadConstraints.builder().maxStringLength(Chunker.LONGEST_LINE).build())
          .build();

  /**
   * An object that is still open.
   *
   * @param firstKey where the keys inside it start, among those that wait
   * @param members the values of its member field
   */
  private record Scope(long firstKey, List<String> members) {}

  private final String source;
  private final ListSettings settings;
  private final JsonParser parser;
  private final Set<Column> met;
  private final Set<String> fields = new LinkedHashSet<>();
  private final Set<String> unreadRanges = new LinkedHashSet<>();
  private final Deque<Scope> scopes = new ArrayDeque<>();

  /** Keys wait for the end of an object with a member field, since that may follow them. */
  private final Spool waiting;

  private @Nullable Scope released;
  private long releasedUpTo;
  private boolean hasKeyField;
  private boolean recordHasKey;
  private boolean pauses;
  private long arrived;

  /** {@code met} gets each of the keys' columns that is found. */
  public JsonValues(String source, Reader text, ListSettings settings, Set<Column> met)
      throws IOException {
    this.source = source;
    this.settings = settings;
    this.met = met;
    this.waiting = new Spool(settings.tempDirOrSystems(), "keys that wait for their member need");
    this.parser =
        FACTORY.createParser(
            new ProxyReader(text) {
              @Override
              protected void afterRead(int count) {
                arrived += Math.max(count, 0);
              }
            });
  }

  @Override
  public @Nullable Value next() throws IOException, Misfit {
    try {
      Value value = null;
      while (value == null) {
        if (released != null) {
          value = release(released);
        } else if (pauses) {
          pauses = false;
          value = PAUSE;
        } else if (parser.nextToken() != null) {
          value = take(parser.currentToken());
        } else {
          break;
        }
      }
      if (value == null && !hasKeyField && !fields.isEmpty()) {
        throw new Misfit(
            "no field is named \"%s\"; its fields are: %s"
                .formatted(settings.columns.getFirst().name(), String.join(", ", fields)),
            Advice.COLUMN_FROM_HEADER);
      }
      return value;
    } catch (CharacterCodingException e) {
      throw new Misfit("this JSON is not valid in its encoding", Advice.ENCODING);
    } catch (JsonProcessingException e) {
      // What follows names the library's own settings.
      String reason =
          e.getOriginalMessage()
              .split(" \\((?:start|for) |: enable | \\(consider enabling |\n", 2)[0]
              .replaceFirst(", from `.*`", "");
      Misfit misfit = new Misfit("this JSON cannot be read: " + reason);
      if (reason.contains("end-of-input")) {
        misfit = new Misfit("the JSON is cut off", Advice.DOWNLOAD_AGAIN);
      } else if (line() == 1 && e instanceof JsonParseException) {
        misfit = misfit.and(Advice.DELIMITER_IF_TABLE);
      }
      throw misfit.at(source, line());
    }
  }

  @Override
  public List<String> unreadRanges() {
    return List.copyOf(unreadRanges);
  }

  @Override
  public void close() throws IOException {
    waiting.close();
  }

  private @Nullable Value take(JsonToken token) throws IOException {
    JsonStreamContext context = parser.getParsingContext();
    if (token == JsonToken.FIELD_NAME) {
      note(fields, context.getCurrentName());
      return null;
    }
    if (token.isStructEnd()) {
      Scope ended = token == JsonToken.END_OBJECT ? scopes.pop() : null;
      if (ended != null && (!ended.members.isEmpty() || scopes.isEmpty())) {
        released = ended;
        releasedUpTo = ended.firstKey;
      }
      boolean isKeyless = context.inRoot() && !recordHasKey;
      recordHasKey &= !context.inRoot();
      pauses =
          context.inRoot() && arrived - parser.currentLocation().getCharOffset() <= "\r\n".length();
      return isKeyless ? new Value(line(), "", false, List.of()) : null;
    }
    JsonStreamContext around = token.isStructStart() ? context.getParent() : context;
    if (around.inRoot() && token.isScalarValue()) {
      throw new Misfit("a value stands outside the JSON", Advice.DELIMITER_IF_TABLE)
          .at(source, line());
    }
    boolean isTyped = token == JsonToken.VALUE_STRING || token == JsonToken.VALUE_NUMBER_INT;
    Column member = settings.memberColumn;
    if (member != null
        && token != JsonToken.START_ARRAY
        && !scopes.isEmpty()
        && isAt(member, around)) {
      scopes.element().members.add(isTyped ? parser.getText() : "");
    }
    boolean isKey = false;
    for (Column column : settings.columns) {
      if (isAt(column, around)) {
        isKey = hasKeyField = true;
        met.add(column);
      }
    }
    if (isKey && isTyped) {
      return key(parser.getText());
    }
    if (isKey && token != JsonToken.VALUE_NULL && token != JsonToken.START_ARRAY) {
      throw wrongType(token, around).at(source, line());
    }
    if (token == JsonToken.START_OBJECT) {
      scopes.push(new Scope(waiting.size(), new ArrayList<>(0)));
    } else if (token == JsonToken.VALUE_STRING && isRange()) {
      note(unreadRanges, fieldOf(around));
    }
    return null;
  }

  private @Nullable Value key(String text) throws IOException {
    byte[] key = text.getBytes(UTF_8);
    if (!new String(key, UTF_8).equals(text)) {
      throw new Misfit("this key has half of a surrogate pair").at(source, line());
    }
    recordHasKey = true;
    if (settings.memberColumn == null || scopes.isEmpty()) {
      return new Value(line(), new String(key, ISO_8859_1), false, List.of());
    }
    ByteBuffer whole = ByteBuffer.allocate(WAITING_HEADER_BYTES + key.length);
    waiting.add(source, whole.putLong(line()).putInt(key.length).put(key).array());
    return null;
  }

  private @Nullable Value release(Scope scope) throws IOException {
    if (releasedUpTo == waiting.size()) {
      waiting.cutTo(scope.firstKey);
      released = null;
      return null;
    }
    ByteBuffer header = ByteBuffer.wrap(waiting.read(releasedUpTo, WAITING_HEADER_BYTES));
    long line = header.getLong();
    byte[] key = waiting.read(releasedUpTo + WAITING_HEADER_BYTES, header.getInt());
    releasedUpTo += WAITING_HEADER_BYTES + key.length;
    return new Value(line, new String(key, ISO_8859_1), false, scope.members);
  }

  /** The elements of an array that is no field's are column 1. */
  private boolean isAt(Column column, JsonStreamContext around) {
    return endsIn(around, column.name(), column.name().length())
        || (column.number() == 1 && around.inArray() && around.getParent().inRoot());
  }

  /** Whether the path of fields, with dots between them, ends in the start of a name. */
  private static boolean endsIn(JsonStreamContext path, String name, int end) {
    if (path.inRoot() || path.inArray()) {
      return path.inArray() && endsIn(path.getParent(), name, end);
    }
    String field = path.getCurrentName();
    int start = end - field.length();
    return name.regionMatches(true, start, field, 0, field.length())
        && (start == 0
            || (name.charAt(start - 1) == '.' && endsIn(path.getParent(), name, start - 1)));
  }

  private static String fieldOf(JsonStreamContext path) {
    return path.inArray()
        ? fieldOf(path.getParent())
        : requireNonNullElse(path.getCurrentName(), "1");
  }

  private boolean isRange() throws IOException {
    String text = parser.getTextLength() <= LONGEST_RANGE ? parser.getText() : "";
    if (text.indexOf('/') < 0 || (text.indexOf('.') < 0 && text.indexOf(':') < 0)) {
      return false;
    }
    byte[] bytes = text.strip().getBytes(UTF_8);
    return HostLooks.isNumeric(bytes, 0, bytes.length) && HostLooks.isHost(bytes, 0, bytes.length);
  }

  private static Misfit wrongType(JsonToken token, JsonStreamContext around) {
    String holds =
        "the field \"%s\" holds %%s, which is no key".formatted(fieldOf(around).replace("%", "%%"));
    return switch (token) {
      case START_OBJECT -> new Misfit(holds.formatted("an object"), Advice.INNER_FIELD);
      case VALUE_NUMBER_FLOAT ->
          new Misfit(holds.formatted("a floating-point number"), Advice.EXPORT_AS_INTEGERS);
      default -> new Misfit(holds.formatted("a boolean"));
    };
  }

  private static void note(Set<String> names, String name) {
    if (names.size() < MOST_NAMES_TOLD) {
      names.add(name);
    }
  }

  private long line() {
    return parser.currentLocation().getLineNr();
  }
}
