package dev.studyhall.core.bank;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** The exams on offer. */
public final class Catalogue {
    private final Context context;

    public Catalogue(Services services) {
        this.context = services.context();
    }

    /** The workspace's own first. Empty ones are among them, so that they can be found and deleted. */
    public List<WorkspaceBank> banks(Member member) {
        return context.database().get(tx -> new BankTable(tx, member.workspace()).banks());
    }

    public List<Exam> exams(Member member) {
        return context.database().get(tx -> new BankTable(tx, member.workspace()).exams());
    }

    /** Much quicker than listing the exams. */
    public boolean hasIdStarting(Member member, String letters) {
        return context.database().get(tx -> new BankTable(tx, member.workspace()).hasIdStarting(letters));
    }

    /** The exam that these words name, or a refusal that lists the exams. */
    public Exam named(Member member, List<String> words) {
        List<Exam> exams = exams(member);
        return ExamName.among(words, exams)
                .exam()
                .orElseThrow(() -> offeringImport(
                        new MemberException(
                                "I don't know the exam `{}`. Type {}, or import questions for it.",
                                Words.echo(String.join(" ", words)),
                                ExamName.choices(exams)),
                        words));
    }

    /** For the refusal of an exam that the workspace does not have. */
    public static MemberException offeringImport(MemberException refusal, List<String> words) {
        boolean couldBeId = words.size() == 1 && words.get(0).matches("[a-z][a-z0-9-]{0,28}[a-z0-9]");
        return refusal.offering("Import", couldBeId ? "import " + words.get(0) : "import");
    }

    /** The exam that the words name, or else the channel's, and the words that are left. */
    public ExamName namedOrChannels(Member member, String channel, List<String> words) {
        ExamName named = ExamName.among(words, exams(member));
        return new ExamName(named.exam().or(() -> examOf(member, channel)), named.rest());
    }

    /** Whether the words are at most an exam's name. */
    public boolean isOnlyAnExam(Member member, List<String> words) {
        return ExamName.among(words, exams(member)).rest().isEmpty();
    }

    public Optional<Exam> examOf(Member member, String channel) {
        return context.database()
                .get(tx -> new GroupTable(tx)
                        .find(member.workspace(), channel)
                        .map(group -> new BankTable(tx, member.workspace())
                                .exam(group.plan().exam())));
    }

    /** How many questions there are under each of an exam's domain and objective ids. */
    public Map<String, Integer> topicSizes(Member member, Exam exam) {
        return context.database().get(tx -> new ListingQuery(tx, member.workspace()).topicSizes(exam.id()));
    }

    /** That the exam is retired, and what follows it; empty for one that is still offered. */
    public Optional<Phrase> retirement(Exam exam) {
        LocalDate retired = exam.retired();
        if (retired == null || !exam.isRetiredOn(LocalDate.ofInstant(context.now(), ZoneOffset.UTC))) {
            return Optional.empty();
        }
        String successor = exam.successor();
        return Optional.of(
                successor == null
                        ? Phrase.of("{} was retired on {}.", exam.label(), Phrase.day(retired))
                        : Phrase.of(
                                "{} was retired on {}. Its successor is {}: `/quiz {}`.",
                                exam.label(),
                                Phrase.day(retired),
                                successor.toUpperCase(Locale.ROOT),
                                successor));
    }
}
