package dev.studyhall.features.notebook;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.key.HeldKeyQuery;
import dev.studyhall.core.learning.AnswerLog;
import dev.studyhall.core.learning.AnswerLogQuery;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.core.member.MemberZones;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.features.home.Overviews;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.FileTransfer;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.Tx;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers a {@link CheatSheet} from the questions as they stand today, so it never repeats a key that was corrected. */
public final class CheatSheets {
    private static final int MOST_MISSES = 1_000;
    private static final String NO_DOMAIN = "Other questions";

    private final Context context;
    private final MemberZones zones;
    private final FileTransfer files;

    public CheatSheets(Services services) {
        this.context = services.context();
        this.zones = new MemberZones(services);
        this.files = services.files();
    }

    /** Without an exam it is Home's, and empty for a member who studies none. */
    public Optional<CheatSheet> of(Member member, Optional<Exam> chosen) {
        ZoneId zone = zones.zone(member);
        return context.database().get(tx -> {
            Learner learner = Learner.load(tx, member, zone, context.now());
            return chosen.or(() -> Overviews.homeExam(tx, learner).map(new BankTable(tx, member.workspace())::exam))
                    .map(exam -> of(tx, learner, exam));
        });
    }

    /** Returns whether Slack took it. */
    public boolean send(Member member, CheatSheet sheet) {
        return files.sendText(member, sheet.exam().id() + "-cheat-sheet.html", CheatSheetPage.of(sheet));
    }

    private static CheatSheet of(Tx tx, Learner learner, Exam exam) {
        Member member = learner.member();
        Map<Long, String> notes = new NotebookTable(tx)
                .all(member).stream()
                        .filter(row -> row.live() && row.exam().equals(exam.id()))
                        .collect(Collectors.toMap(NotebookTable.Row::questionId, NotebookTable.Row::note));
        Set<Long> held = new HeldKeyQuery(tx, member.workspace()).from(member.id(), learner.now());
        // That a question is missing must not tell whether it was missed, so every open one that they have met is
        // counted.
        List<AnswerLog.Entry> met =
                held.isEmpty() ? List.of() : new AnswerLogQuery(tx).entries(member, learner.now(), false);
        Set<Long> open = Stream.concat(
                        met.stream()
                                .filter(entry -> entry.exam().equals(exam.id()))
                                .map(entry -> entry.attempt().questionId()),
                        notes.keySet().stream())
                .filter(held::contains)
                .collect(Collectors.toSet());
        List<Long> missed = learner.answerLog().entries().stream()
                .filter(entry -> entry.exam().equals(exam.id()) && !entry.recalled())
                .map(entry -> entry.attempt().questionId())
                .filter(id -> !notes.containsKey(id) && !held.contains(id))
                .distinct()
                .toList();
        int older = Math.max(0, missed.size() - MOST_MISSES);
        Set<Long> wanted = Stream.concat(
                        missed.stream().skip(older), notes.keySet().stream().filter(id -> !held.contains(id)))
                .collect(Collectors.toSet());

        Map<String, List<CheatSheet.Item>> byDomain = new LinkedHashMap<>();
        exam.domains().forEach(domain -> byDomain.put(domain.name(), new ArrayList<>()));
        for (Listing listing : new ListingQuery(tx, member.workspace()).inUse(exam.id(), wanted)) {
            Question question = listing.question();
            byDomain.computeIfAbsent(
                            exam.domain(question.domain())
                                    .map(Exam.Domain::name)
                                    .orElse(NO_DOMAIN),
                            name -> new ArrayList<>())
                    .add(item(question, notes.getOrDefault(listing.questionId(), "")));
        }
        return new CheatSheet(
                exam,
                learner.today(),
                byDomain.entrySet().stream()
                        .filter(it -> !it.getValue().isEmpty())
                        .map(it -> new CheatSheet.Section(it.getKey(), it.getValue()))
                        .toList(),
                open.size(),
                older);
    }

    /** A question without a concept and an idea that stand by themselves is given whole, with its answer. */
    private static CheatSheet.Item item(Question question, String note) {
        if (question.concept() != null && question.explanation() != null) {
            return new CheatSheet.Item(question.concept(), question.explanation(), question.trap(), note);
        }
        List<String> paragraphs = new ArrayList<>(List.of(question.stem()));
        if (question.keepsOrder()) {
            LetteredQuestion.asWritten(question)
                    .lines()
                    .forEach(line ->
                            paragraphs.add(line.letter() + ". " + line.option().text()));
        }
        for (Option option : question.options()) {
            if (option.correct()) {
                paragraphs.add("**Answer:**" + (option.text().contains("\n") ? "\n\n" : " ") + option.text());
                Optional.ofNullable(option.why())
                        .filter(why -> question.explanation() == null)
                        .ifPresent(paragraphs::add);
            }
        }
        Optional.ofNullable(question.explanation()).ifPresent(paragraphs::add);
        return new CheatSheet.Item(
                requireNonNullElse(question.concept(), ""), String.join("\n\n", paragraphs), question.trap(), note);
    }
}
