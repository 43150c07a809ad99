package io.mayhap.lists.internal.reading;

import io.mayhap.lists.internal.Advice;
import io.mayhap.lists.internal.ListSettings;
import io.mayhap.lists.internal.Misfit;
import io.mayhap.lists.internal.files.Origin;
import io.mayhap.lists.internal.form.AlsoUtf8;
import io.mayhap.lists.internal.form.AsItLooks;
import io.mayhap.lists.internal.form.Cells;
import io.mayhap.lists.internal.form.Commented;
import io.mayhap.lists.internal.form.Coverage;
import io.mayhap.lists.internal.form.Digests;
import io.mayhap.lists.internal.form.ExactBytes;
import io.mayhap.lists.internal.form.ExactText;
import io.mayhap.lists.internal.form.Form;
import io.mayhap.lists.internal.form.FreeText;
import io.mayhap.lists.internal.form.Names;
import io.mayhap.lists.internal.form.NoRules;
import io.mayhap.lists.internal.form.OneLineEach;
import io.mayhap.lists.internal.form.PasswordQueries;
import io.mayhap.lists.internal.form.Unreadable;
import io.mayhap.lists.internal.lookalike.BlockList;
import io.mayhap.lists.internal.lookalike.BlockListSigns;
import io.mayhap.lists.internal.lookalike.DiffLines;
import io.mayhap.lists.internal.lookalike.Documents;
import io.mayhap.lists.internal.lookalike.HostNames;
import io.mayhap.lists.internal.lookalike.Lookalikes;
import io.mayhap.lists.internal.lookalike.Lookalikes.Finding;
import io.mayhap.lists.internal.lookalike.Marked;
import io.mayhap.lists.internal.lookalike.Separated;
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
import org.jspecify.annotations.Nullable;

/** Picks the form of a list from its top, or refuses the list. */
record FormChooser(FilterKeys target, Purpose purpose, ListSettings settings, Coverage coverage) {
  static KeyType suggestedBy(List<String> entries) {
    return Digests.areMostOf(entries) ? KeyType.HEX : KeyType.TEXT;
  }

  /** Whether the top can bear on the form. What parses as a query's own type is never doubted. */
  boolean needsTop() {
    return !settings.verbatim && (purpose == Purpose.BUILD || target.type() == KeyType.TEXT);
  }

  /** The form of a key that stands alone. */
  Form ofKey() {
    if (target.asksPasswords()) {
      return new PasswordQueries(target.passwordDigits());
    }
    return switch (target.type()) {
      case TEXT -> settings.verbatim ? new ExactText() : new FreeText();
      case BYTES -> new ExactBytes();
      case HEX -> ofRange("");
      case U64, HOST -> new AsItLooks();
    };
  }

  Form ofRange(String prefix) {
    return new Digests(prefix, purpose == Purpose.BUILD ? settings.minCount : null, coverage);
  }

  Form ofLines(Origin source, Top top, @Nullable Charset legacy) throws Misfit {
    if (readsRules()) {
      if (needsTop()) {
        refuseDocument(top);
        refuseDigestsAsHosts(top.sample().stream().map(Top.Line::text).toList());
      }
      return inEncoding(new ExactBytes(), legacy);
    }
    Form each =
        target.isTyped()
            ? new Commented(ofKey(), target.type() == KeyType.HOST)
            : inEncoding(ofKey(), legacy);
    if (purpose == Purpose.EVERY_LINE && !target.isExact()) {
      each = new OneLineEach(each);
    }
    boolean isSingleQuery = purpose != Purpose.BUILD && top.filledLines() < 2;
    if (!needsTop() || isSingleQuery) {
      return each;
    }
    if (purpose != Purpose.EVERY_LINE) {
      refuseDocument(top);
    }
    return target.isTyped() ? each : ofText(source, top, each);
  }

  Form ofCells(TableReader table, @Nullable Charset legacy) throws IOException, Misfit {
    if (needsTop() && purpose == Purpose.BUILD && !target.isTyped()) {
      refuseDigestsAsText(table.sampledKeys());
    }
    if (needsTop() && !target.isTyped()) {
      Finding finding = Lookalikes.find(table.sampledUncutRows());
      if (finding != null && finding.lookalike() != Marked.SPREADSHEET_IDS) {
        throw finding.refusal().and(Advice.WHOLE_ROW);
      }
    }
    if (target.isExact()) {
      return inEncoding(ofKey(), legacy);
    }
    if (target.isTyped()) {
      return new Cells(
          readsRules() ? inEncoding(new ExactBytes(), legacy) : ofKey(), Cells.Content.TYPED);
    }
    Form text = inEncoding(new FreeText(), legacy);
    if (settings.verbatim) {
      return new Cells(text, Cells.Content.VERBATIM_TEXT);
    }
    boolean mayBeHosts =
        target.source() == FilterKeys.Source.LIST
            && BlockListSigns.of(table.sampledKeys()).areMostlyHosts();
    return new Cells(mayBeHosts ? new NoRules(text) : text, Cells.Content.TEXT);
  }

  /**
   * Refuses a table or block list that follows the words at a list's top, as when cat joins them.
   */
  void checkBelowTop(Origin source, Chunk chunk) throws ListException {
    if (needsTop() && !target.isTyped() && purpose != Purpose.EVERY_LINE) {
      Finding finding = Lookalikes.findBelowTop(Top.glanceAt(chunk));
      if (finding != null) {
        throw new Misfit(
                "from about here the lines are those of a table or a block list, unlike the first",
                Advice.SEPARATE_INPUTS,
                wholeLines())
            .at(source.name(), chunk.firstLine);
      }
    }
  }

  private Form ofText(Origin source, Top top, Form each) throws Misfit {
    List<Top.Line> sample = top.sample();
    if (purpose == Purpose.BUILD) {
      refuseDigestsAsText(sample.stream().map(Top.Line::text).toList());
    }
    if (purpose != Purpose.EVERY_LINE && Documents.isAdblockList(top.start())) {
      throw notForHosts(new Misfit("this seems to be an adblock list"));
    }
    if (purpose == Purpose.BUILD && isTypeFixed() && DiffLines.areAllOf(sample)) {
      throw new Misfit(
          "this seems to be the output of diff, with a sign before each key",
          Advice.ONE_KEY_A_LINE,
          wholeLines());
    }
    boolean isNamedAsTable =
        source.plainName().endsWith(".csv") || source.plainName().endsWith(".tsv");
    if (purpose != Purpose.EVERY_LINE && (isNamedAsTable || isGrid(top))) {
      throw new Misfit("this seems to be a table", Advice.COLUMN, wholeLines());
    }
    // One query under some comments is still a single line, unless its syntax leaves no doubt.
    boolean isEnough = purpose == Purpose.BUILD || sample.size() > 1;
    Finding finding = Lookalikes.find(sample);
    if (finding != null && (isEnough || finding.lookalike() instanceof BlockList)) {
      Misfit refusal = refusal(finding, sample.size());
      if (purpose == Purpose.EVERY_LINE) {
        return new Unreadable(finding.lookalike(), refusal, each);
      }
      throw refusal;
    }
    return isEnough && HostNames.areMostOf(sample)
        ? new Names(each, wholeLines(), !isTypeFixed())
        : each;
  }

  private Misfit refusal(Finding finding, int lines) {
    Misfit refusal =
        lines == 1 && finding.lookalike() instanceof Separated
            ? new Misfit(
                "its only line has several parts", Advice.ONE_KEY_A_LINE, Advice.COLUMN_IF_TABLE)
            : finding.refusal();
    if (purpose != Purpose.BUILD) {
      // A query may be a secret, so none is quoted.
      return finding.lookalike() instanceof BlockList
          ? notForHosts(refusal)
          : refusal.and(wholeLines());
    }
    Top.Line first = finding.showing().getFirst();
    Misfit shown =
        refusal.with(" (line %d is %s)".formatted(first.number(), Misfit.quote(first.text())));
    if (finding.lookalike() instanceof BlockList) {
      return notForHosts(shown);
    }
    boolean areHosts = !isTypeFixed() && HostNames.isHostEntry(first.text());
    return (areHosts ? shown.and(Advice.HOST_TYPE) : shown).and(wholeLines());
  }

  /** A filter of whole rules would match no host, so only a query may take them whole. */
  private Misfit notForHosts(Misfit refusal) {
    if (!isTypeFixed()) {
      return refusal.and(Advice.HOST_TYPE);
    }
    Misfit advised = refusal.and(Advice.ONE_KEY_A_LINE);
    return purpose == Purpose.BUILD ? advised : advised.and(wholeLines());
  }

  /** Whether each line is handed on whole, to be parsed as a block list's. */
  private boolean readsRules() {
    return target.type() == KeyType.HOST && purpose == Purpose.BUILD;
  }

  /** Many a digest is a legal name too. */
  private static void refuseDigestsAsHosts(List<String> entries) throws Misfit {
    if (Digests.areMostOf(entries)) {
      throw new Misfit("these are digests or UUIDs, but the filter's keys are hosts");
    }
  }

  private void refuseDocument(Top top) throws Misfit {
    try {
      Documents.refuse(top.start());
    } catch (Misfit e) {
      throw target.isTyped() || top.start().indexOf(0) >= 0 ? e : e.and(wholeLines());
    }
  }

  /** As text, a digest would not be found in the other letter case, nor without its count. */
  private void refuseDigestsAsText(List<String> entries) throws Misfit {
    if (!target.isTyped() && !target.ignoreCase() && Digests.areMostOf(entries)) {
      var misfit =
          new Misfit("these are digests or UUIDs, but the filter's keys are " + target.type());
      throw (isTypeFixed() ? misfit : misfit.and(Advice.HEX)).and(wholeLines());
    }
  }

  private static boolean isGrid(Top top) {
    return Grid.of(top.start().lines().limit(Grid.LINES_SEARCHED).toList()) != null;
  }

  private static Form inEncoding(Form form, @Nullable Charset legacy) {
    return legacy == null ? form : new AlsoUtf8(form, legacy);
  }

  private boolean isTypeFixed() {
    return target.source() == FilterKeys.Source.FILE;
  }

  private Advice wholeLines() {
    if (isTypeFixed()) {
      return Advice.WHOLE_QUERY;
    }
    return target.type() == KeyType.BYTES ? Advice.WHOLE_BYTES : Advice.WHOLE_TEXT;
  }
}
