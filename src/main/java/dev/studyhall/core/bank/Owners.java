package dev.studyhall.core.bank;

import dev.studyhall.core.exam.ExamName;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who may change or export a bank: its owners and the workspace's admins. */
public final class Owners {
    private final Context context;
    private final Catalogue catalogue;
    private final Directory directory;

    public Owners(Services services) {
        this.catalogue = new Catalogue(services);
        this.context = services.context();
        this.directory = services.directory();
    }

    public boolean isAdmin(Member member) {
        return directory.profile(member).admin();
    }

    public boolean owns(Member member, WorkspaceBank bank) {
        return bank.owners().contains(member.id()) || isAdmin(member);
    }

    /** Whether the member owns the exam that the words name, or else the channel's, and the other words fit a pattern. */
    public boolean ownsNamed(Member member, String channel, List<String> words, String otherWords) {
        ExamName named = catalogue.namedOrChannels(member, channel, words);
        return String.join(" ", named.rest()).matches(otherWords)
                && named.exam()
                        .flatMap(exam -> bank(member, exam.id()))
                        .filter(it -> owns(member, it))
                        .isPresent();
    }

    public Optional<WorkspaceBank> bank(Member member, String exam) {
        return context.database().get(tx -> new BankTable(tx, member.workspace()).bank(exam));
    }

    /** The bank, for a member who may do this to it: "export", say. */
    public WorkspaceBank require(Member member, String exam, String verb) {
        WorkspaceBank bank = bank(member, exam).orElseThrow(MemberException::stale);
        if (!owns(member, bank)) {
            throw new MemberException(
                    "Only {}'s owners and workspace admins can {} it. Ask {} to make you an owner, under `/quiz exams {}`.{}",
                    bank.exam().label(),
                    verb,
                    Phrase.series(
                            Stream.<Object>concat(
                                            bank.owners().stream().sorted().map(Phrase.Mention::new),
                                            Stream.of("an admin"))
                                    .toList(),
                            "or"),
                    exam,
                    verb.startsWith("import") ? " Or start a bank of your own, under a new id." : "");
        }
        return bank;
    }

    public WorkspaceBank requirePrivate(Member member, String exam, String verb) {
        WorkspaceBank bank = require(member, exam, verb);
        if (!bank.isPrivate()) {
            throw new MemberException(
                    "{} is built in, so nobody can {} it.", bank.exam().label(), verb);
        }
        return bank;
    }

    public void setOpenToAll(Member member, String exam, boolean open) {
        require(member, exam, "change");
        context.database().run(tx -> new BankTable(tx, member.workspace()).setOpenToAll(exam, open));
    }

    public void name(Member member, String exam, Set<String> owners) {
        require(member, exam, "change");
        if (owners.size() > WorkspaceBank.MAX_OWNERS) {
            throw new MemberException("A bank can have at most {} owners.", WorkspaceBank.MAX_OWNERS);
        }
        context.database().run(tx -> new BankTable(tx, member.workspace()).setOwners(exam, owners));
    }
}
