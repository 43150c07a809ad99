package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.form.Cells;
import io.mayhap.lists.internal.form.Coverage;
import io.mayhap.lists.internal.form.Digests;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.PasswordQueries;
import io.mayhap.lists.internal.form.Written;
import io.mayhap.lists.internal.hosts.RuleParser;
import io.mayhap.lists.internal.lookalike.Census;
import io.mayhap.lists.internal.lookalike.Documents;
import io.mayhap.lists.internal.lookalike.Lookalike;
import io.mayhap.lists.internal.lookalike.Lookalike.Finding;
import io.mayhap.lists.internal.lookalike.Looks;
import io.mayhap.lists.internal.reading.Job.Purpose;
import io.mayhap.lists.internal.table.Grid;
import io.mayhap.lists.internal.table.TableReader;
import io.mayhap.lists.internal.text.Chunk;
import io.mayhap.lists.internal.text.Top;
import io.mayhap.lists.results.ListException;
import io.mayhap.options.KeyType;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Picks the form of a file's keys from its top, or refuses the file. Each batch gets its own.
 *
 * @param isChange whether the keys are added to a filter or removed, and are not its whole list
 */
record FormChooser(
    FilterKeys target,
    Purpose purpose,
    boolean isChange,
    ListSettings settings,
    Coverage coverage,
    TypeRules types) {
  /** Gives null for a line that may be read. */
  private interface Judge extends Function<Written, @Nullable Misfit> {}

  /** Whether the top can bear on the form. What parses as a query's own type is never doubted. */
  boolean needsTop() {
    return !settings.verbatim && (purpose == Purpose.BUILD || target.type() == KeyType.TEXT);
  }

  /** Whether all the keys must bear out that they are text. */
  boolean needsCensus() {
    return needsTop() && purpose == Purpose.BUILD && !target.isTyped();
  }

  /** The form of a key that stands alone. */
  static Form ofQuery(FilterKeys target, boolean verbatim) {
    if (target.asksPasswords()) {
      return new PasswordQueries(target.passwordDigits());
    }
    return switch (target.type()) {
      case TEXT -> verbatim ? Form::readVerbatim : Form::readText;
      case BYTES -> Form.EXACT;
      case HEX -> new Digests("", null, null);
      case U64, HOST -> Form::readAsItLooks;
    };
  }

  private Form ofKey() {
    return target.takesDigests() ? ofRange("") : ofQuery(target, settings.verbatim);
  }

  Form ofRange(String prefix) {
    return purpose == Purpose.BUILD
        ? new Digests(prefix, settings.leastCount(), coverage)
        : new Digests(prefix, null, null);
  }

  Supplier<Form> ofLines(Origin source, Top top, @Nullable Charset legacy) throws Misfit {
    boolean looksAtTop = needsTop() && (purpose == Purpose.BUILD || top.filledLines() > 1);
    if (looksAtTop && purpose != Purpose.EVERY_LINE) {
      refuseDocument(top);
    }
    if (looksAtTop && isChange && isDiff(top.sample())) {
      throw new Misfit(
          "this seems to be the output of diff, with a sign before each key",
          Advice.WHOLE_LISTS,
          target.wholeLines());
    }
    if (readsRules()) {
      Judge judge = looksAtTop ? ofHosts(top, top.sample()) : null;
      return () -> judged(Form.EXACT.alsoAsUtf8(legacy), judge);
    }
    Judge judge = looksAtTop && !target.isTyped() ? ofText(source, top) : null;
    return () -> {
      Form each =
          target.isTyped()
              ? ofKey().amongComments(target.type() == KeyType.HOST)
              : ofKey().alsoAsUtf8(legacy);
      return judged(
          purpose == Purpose.EVERY_LINE && !target.isExact() ? each.oneLineEach() : each, judge);
    };
  }

  Supplier<Form> ofCells(TableReader table, @Nullable Charset legacy) throws IOException, Misfit {
    if (needsTop() && !target.isTyped()) {
      Finding finding = Lookalike.Search.in(table.sampledUncutRows());
      if (finding != null && finding.lookalike() != Lookalike.SPREADSHEET_IDS) {
        throw finding.refusal().and(Advice.WHOLE_ROW);
      }
    }
    if (target.isExact()) {
      return () -> ofKey().alsoAsUtf8(legacy);
    }
    if (readsRules()) {
      Judge judge = needsTop() ? ofHosts(table.top(), List.of()) : null;
      return () -> new Cells(judged(Form.EXACT.alsoAsUtf8(legacy), judge), Cells.Content.TYPED);
    }
    if (target.isTyped()) {
      return () -> new Cells(ofKey(), Cells.Content.TYPED);
    }
    Cells.Content content = settings.verbatim ? Cells.Content.VERBATIM_TEXT : Cells.Content.TEXT;
    Form text = Form::readText;
    return () -> new Cells(text.alsoAsUtf8(legacy), content);
  }

  /** JSON and Parquet say what each value is, so no spreadsheet's doing is undone. */
  Supplier<Form> ofValues(Top top) throws Misfit {
    Judge judge = readsRules() && needsTop() ? ofHosts(top, List.of()) : null;
    return () -> readsRules() ? judged(Form.EXACT, judge) : ofKey();
  }

  /**
   * Refuses a table or block list that follows the words at a list's top, as when cat joins them.
   */
  void checkBelowTop(Origin source, Chunk chunk) throws ListException {
    Lookalike joined =
        target.isTyped() || purpose == Purpose.EVERY_LINE
            ? null
            : Lookalike.Search.joinedIn(Top.glanceAt(chunk));
    // The census tells a build just where the rules start.
    if (joined != null && !(joined == Lookalike.RULES && needsCensus())) {
      throw new Misfit(
              "from about here the lines are those of a table or a block list, unlike the first",
              Advice.SEPARATE_INPUTS,
              target.wholeLines())
          .at(source.name(), chunk.firstLine);
    }
  }

  private @Nullable Judge ofHosts(Top top, List<Top.Line> wholeLines) throws Misfit {
    // Many a digest is a legal name too.
    if (Digests.areMostOf(top.sampledText())) {
      throw new Misfit("these are digests or UUIDs, but the filter's keys are hosts");
    }
    if (settings.blockListDialect() != null) {
      return null;
    }
    Finding finding = Lookalike.Search.in(wholeLines);
    if (finding != null && finding.lookalike().areRanges() && !TypeRules.readsAsHosts(top)) {
      throw TypeRules.at(finding.showing().getFirst(), finding.refusal());
    }
    boolean isOnlyProposed = target.source() == FilterKeys.Source.LIST && !settings.partial;
    return isOnlyProposed && !types.isBlockList(top, Census.of(top)) ? TypeRules::unlessHost : null;
  }

  private @Nullable Judge ofText(Origin source, Top top) throws Misfit {
    List<Top.Line> sample = top.sample();
    boolean isBuild = purpose == Purpose.BUILD;
    Census census = Census.of(top);
    if (isBuild && (census.isBlockList() || Digests.areMostOf(top.sampledText()))) {
      types.requireText(census, target, false);
    }
    if (purpose != Purpose.EVERY_LINE) {
      if (Documents.isAdblockList(top)) {
        throw blockList();
      }
      String name = source.plainName();
      if (name.endsWith(".csv") || name.endsWith(".tsv") || isGrid(top)) {
        Finding finding = Lookalike.Search.in(sample);
        throw (finding != null && finding.lookalike().areRanges()
                ? finding.refusal()
                : new Misfit("this seems to be a table", Advice.COLUMN))
            .and(target.wholeLines());
      }
    }

    // One query under some comments is still a single line, unless its syntax leaves no doubt.
    boolean isEnough = isBuild || sample.size() > 1;
    Finding finding = Lookalike.Search.in(sample);
    if (finding != null && (isEnough || finding.lookalike() == Lookalike.RULES)) {
      Misfit refusal = refusal(finding, sample.size());
      if (purpose != Purpose.EVERY_LINE) {
        throw refusal;
      }
      return line ->
          finding.lookalike().shows(Top.line(0, line.bytes, line.start, line.end)) ? refusal : null;
    }
    if (isBuild && census.isMostly(Looks::hasMore)) {
      // The whole list would be refused too, but perhaps hours later.
      types.requireText(census, target, false);
    }
    return !isBuild && isEnough && census.isOfNamesOrEmails()
        ? line -> Looks.of(line).hasMore() ? TypeRules.moreThanAName(target) : null
        : null;
  }

  private Misfit refusal(Finding finding, int lines) {
    if (finding.lookalike() == Lookalike.RULES) {
      return blockList();
    }
    Misfit refusal =
        lines == 1 && finding.lookalike().isTable()
            ? new Misfit(
                "its only line has several parts", Advice.ONE_KEY_A_LINE, Advice.COLUMN_IF_TABLE)
            : finding.refusal();
    // A query may be a secret, so none is quoted.
    if (purpose == Purpose.BUILD) {
      Top.Line first = finding.showing().getFirst();
      boolean areHosts =
          !target.isOfFile()
              && Looks.of(first.text()) == Looks.WITH_HOST
              && RuleParser.namesHosts(Written.of(first.text()));
      refusal = TypeRules.at(first, areHosts ? refusal.and(Advice.HOST_TYPE) : refusal);
    }
    return refusal.and(target.wholeLines());
  }

  /** A filter of whole rules would match no host, so only a query may take them whole. */
  private Misfit blockList() {
    Misfit refusal = TypeRules.blockList(target);
    return purpose == Purpose.BUILD ? refusal : refusal.and(target.wholeLines());
  }

  /** Whether each line is handed on whole, to be parsed as a block list's. */
  private boolean readsRules() {
    return target.type() == KeyType.HOST && purpose == Purpose.BUILD;
  }

  private void refuseDocument(Top top) throws Misfit {
    try {
      Documents.refuse(top.start());
    } catch (Misfit e) {
      // A page or JSON that is full of addresses proposes hosts.
      boolean mayBeText = !target.isTyped() || target.source() == FilterKeys.Source.LIST;
      throw mayBeText && top.start().indexOf(0) < 0 ? e.and(target.wholeLines()) : e;
    }
  }

  /** A sign or a space stands before each key. Integers and wildcards have signs of their own. */
  private boolean isDiff(List<Top.Line> sample) {
    String changed =
        switch (target.type()) {
          case U64 -> "(?s)\\+.*";
          case HOST -> "(?s)-.*|\\+[^.].*";
          case TEXT, BYTES, HEX -> "(?s)[+-].*";
        };
    return sample.stream()
            .allMatch(line -> line.isIndented() || line.text().matches("(?s)(?:[+-]|@@ |\\\\ ).*"))
        && sample.stream().anyMatch(line -> !line.isIndented() && line.text().matches(changed));
  }

  private static boolean isGrid(Top top) {
    return Grid.of(top.start().lines().limit(Grid.LINES_SEARCHED).toList()) != null;
  }

  private static Form judged(Form form, @Nullable Judge judge) {
    return judge == null ? form : form.refusing(judge);
  }
}
