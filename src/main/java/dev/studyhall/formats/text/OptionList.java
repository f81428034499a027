package dev.studyhall.formats.text;

import static java.util.Objects.requireNonNull;

import dev.studyhall.formats.KeyRule;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.Mark;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.text.line.LineReader;
import dev.studyhall.formats.text.line.OptionLine;
import dev.studyhall.formats.text.line.OptionLine.Family;
import dev.studyhall.formats.text.line.TextLine;
import dev.studyhall.formats.text.line.TextLine.Kind;
import dev.studyhall.formats.text.line.TextLine.Style;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** A series of lines that could be a question's options, each with the lines that continue it. */
final class OptionList {
    private static final int MAX_PROSE_BETWEEN = 12;

    private final LineReader lines;
    private final List<TypedOption> items = new ArrayList<>();
    private final TypedOption first;
    private int end;

    private OptionList(LineReader lines, int offset, TextLine line, OptionLine bullet) {
        this.lines = lines;
        first = new TypedOption(line, bullet, new ArrayList<>());
        items.add(first);
        end = offset + 1;
    }

    static Optional<OptionList> at(LineReader lines, int offset) {
        TextLine line = lines.peek(offset);
        OptionLine bullet = line == null ? null : line.bullet();
        if (line == null || bullet == null || bullet.place() != 0 || !line.is(Kind.OPTION, Kind.NUMBERED, Kind.PROSE)) {
            return Optional.empty();
        }
        if (bullet.family() == Family.BARE_LETTER && OptionReason.opens(line.text())) {
            return Optional.empty();
        }
        OptionList run = new OptionList(lines, offset, line, bullet);
        while (run.takeNext()) {}
        if (run.items.size() < 2) {
            return Optional.empty();
        }
        run.takeRestOfLast();
        return Optional.of(run);
    }

    private TypedOption last() {
        return items.get(items.size() - 1);
    }

    private boolean takeNext() {
        List<TextLine> between = new ArrayList<>();
        int prose = 0;
        for (TextLine line = lines.peek(end); line != null; line = lines.peek(end + between.size())) {
            OptionLine bullet = line.bullet();
            if (bullet != null && follows(line, bullet, prose)) {
                last().more().addAll(between);
                items.add(new TypedOption(line, bullet, new ArrayList<>()));
                end += between.size() + 1;
                return true;
            }
            boolean attached = line.is(Kind.CODE) || isAttached(line, between);
            prose += attached ? 0 : 1;
            boolean restarts = bullet != null
                    && bullet.family() == first.bullet().family()
                    && bullet.place() == 0
                    && bullet.family() != Family.BARE_LETTER
                    && line.indent() <= first.line().indent() + 1;
            boolean closes = line.is(Kind.START, Kind.HEADING, Kind.RULE)
                    || (line.is(Kind.ANSWER) && line.label().requiresKey());
            if (restarts
                    || closes
                    || prose > (first.bullet().family() == Family.LETTER ? MAX_PROSE_BETWEEN : 0)
                    || (!line.is(Kind.CODE) && between.size() > 100)) {
                return false;
            }
            between.add(line);
        }
        return false;
    }

    /** Whether a line visibly belongs to the option above it. */
    private boolean isAttached(TextLine line, List<TextLine> between) {
        return line.indent() > last().line().indent() + 1
                || (line.is(Style.QUOTED) && !last().line().is(Style.QUOTED))
                || (between.isEmpty() && last().bullet().text().isEmpty());
    }

    private boolean follows(TextLine line, OptionLine bullet, int prose) {
        OptionLine opening = first.bullet();
        int expected = last().bullet().place() + 1;
        boolean level = Math.abs(line.indent() - first.line().indent()) < 2;
        return switch (opening.family()) {
            case LETTER -> {
                if (bullet.family() == Family.LETTER) {
                    boolean nearby = bullet.place() > 0 && Math.abs(bullet.place() - expected) <= 2;
                    yield bullet.place() == expected || (prose == 0 && nearby && bullet.looksLike(opening));
                }
                boolean bareLetter =
                        bullet.family() == Family.BARE_LETTER && !bullet.label().equals("I");
                yield bareLetter && bullet.place() == expected && prose == 0 && line.gap() == 0;
            }
            case BARE_LETTER -> bullet.isLettered() && bullet.place() == expected;
            case NUMBER ->
                bullet.family() == Family.NUMBER
                        && bullet.place() == expected
                        && level
                        && bullet.style().equals(opening.style())
                        && !line.is(Style.HEADING)
                        && (items.size() == 1
                                || line.gap() <= items.get(1).line().gap());
            case LIST ->
                level
                        && !line.is(Kind.ANSWER, Kind.LABEL, Kind.RULE)
                        && (bullet.family() == Family.LIST
                                || (bullet.family() == Family.LETTER
                                        && !bullet.sign().isEmpty()
                                        && bullet.place() > 0))
                        && (line.gap() == 0 || (bullet.ticked() == null) == (opening.ticked() == null));
        };
    }

    /** After the last option there is no next label to show what still belongs to it. */
    private void takeRestOfLast() {
        TypedOption last = last();
        boolean code = last.bullet().text().isEmpty() || last.bullet().text().startsWith("```");
        boolean reasons = false;
        for (TypedOption item : items) {
            for (TextLine line : item.more()) {
                code |= line.is(Kind.CODE);
                reasons |= TypedOption.isReason(line);
            }
        }
        for (TextLine line = lines.peek(end); line != null; line = lines.peek(end)) {
            boolean belongs;
            if (line.is(Kind.CODE)) {
                belongs = code || line.gap() == 0 || last.lastLine().is(Kind.CODE);
            } else if (TypedOption.isReason(line)) {
                boolean continuesReason = line.gap() == 0 && line.is(Kind.PROSE);
                belongs = reasons && (continuesReason || last.more().stream().noneMatch(TypedOption::isReason));
            } else {
                belongs = line.is(Kind.PROSE) && !line.is(Style.HIDDEN) && continuesLast(line);
            }
            if (!belongs) {
                return;
            }
            last.more().add(line);
            end++;
        }
    }

    private boolean continuesLast(TextLine line) {
        TypedOption last = last();
        boolean emptyLabel =
                last.lastLine().is(Kind.LABEL) && last.lastLine().rest().isEmpty();
        if (last.more().isEmpty() ? last.bullet().text().isEmpty() : emptyLabel) {
            return true;
        }
        if (line.gap() > 0 || line.isQuestion() || OptionReason.opens(line.text())) {
            return false;
        }
        // A wrapped line, unless it is the next stem in a file without blank lines.
        TextLine next = lines.peek(end + 1);
        OptionLine bullet = next == null ? null : next.bullet();
        return bullet == null || bullet.family() != first.bullet().family() || bullet.place() != 0;
    }

    /** The offset of the first line after it. */
    int end() {
        return end;
    }

    OptionLine opening() {
        return first.bullet();
    }

    /** Letters and boxes say "options". Numbers and dashes make any list. */
    boolean isPlainList() {
        return !first.bullet().isLettered()
                && items.stream()
                        .noneMatch(item -> item.bullet().ticked() != null
                                && !item.bullet().sign().isEmpty())
                && !isBoxed();
    }

    private boolean isBoxed() {
        return items.stream().allMatch(item -> item.bullet().ticked() != null);
    }

    boolean isMarked() {
        return items.stream()
                .anyMatch(item -> isRight(item) || Mark.seemsRight(item.bullet().text()));
    }

    /** A star or a plus is a mark where the other options have a dash or nothing. */
    private boolean isRight(TypedOption item) {
        String sign = item.bullet().sign();
        return Boolean.TRUE.equals(item.bullet().ticked())
                || (!sign.isEmpty()
                        && "*+=".contains(sign)
                        && items.stream()
                                .anyMatch(other -> other.bullet().sign().isEmpty()
                                        || other.bullet().sign().equals("-")
                                        || (sign.equals("+")
                                                && other.bullet().sign().equals("*"))));
    }

    /** Whether it goes over those options again, with verdicts or reasons. */
    boolean repeats(List<DraftOption> options) {
        return items.stream()
                                .filter(item ->
                                        isReasonFor(options, item.bullet().text()))
                                .count()
                        * 2
                > items.size();
    }

    private static boolean isReasonFor(List<DraftOption> options, String text) {
        if (OptionReason.verdict(text)
                .filter(verdict -> !verdict.why().isEmpty())
                .isPresent()) {
            return true;
        }
        return options.stream()
                .flatMap(option -> OptionReason.afterOption(text, option.text()).stream())
                .anyMatch(rest -> rest.length() > 3 && !Mark.seemsRight(text));
    }

    void addTo(QuestionDraft draft) {
        // Among "A 10" and "C 30", the dash in "B - 20" is a minus.
        long bareLetters = items.stream()
                .filter(it -> it.bullet().family() == Family.BARE_LETTER)
                .count();
        boolean bare = bareLetters * 2 >= items.size();
        draft.setMarkRule(KeyRule.MARK);
        if (isPlainList() && items.stream().anyMatch(this::isRight)) {
            draft.add(QuestionDraft.Trait.MARKED_BY_SIGN);
        }
        boolean columns = items.get(1).line().number() == first.line().number();
        items.stream()
                .sorted(Comparator.comparingInt(item -> columns ? item.bullet().place() : 0))
                .forEachOrdered(item -> item.addTo(draft, bare, isRight(item)));
        if (first.bullet().isLettered()
                && items.stream().anyMatch(item -> item.bullet().place() >= items.size())) {
            draft.skip(new SkipException("a letter is missing among its options"));
        }
        OptionLine last = last().bullet();
        if (last.family() == Family.LETTER
                && last.text().contains(" " + (char) (last.label().charAt(0) + 1) + last.style() + " ")) {
            draft.doubt(KeyRule.UNCLEAR_OPTIONS, last.text());
        }
    }

    /** The line of a box that comes soon after these boxes, with no question or answer between; or 0. */
    int strayBox() {
        for (int i = 0; i < 3 && isBoxed(); i++) {
            TextLine line = lines.peek(end + i);
            if (line == null
                    || (!line.isBox()
                            && (!line.is(Kind.PROSE)
                                    || line.isQuestion()
                                    || line.endsWithColon()
                                    || line.is(Style.HIDDEN)))) {
                return 0;
            }
            if (line.isBox()) {
                TextLine between = requireNonNull(lines.peek(end));
                boolean close = i == 0
                        || (line.gap() == 0 && between.gap() == 0)
                        || between.text().chars().noneMatch(Character::isLetter);
                return close || at(lines, end + i).isEmpty() ? line.number() : 0;
            }
        }
        return 0;
    }
}
