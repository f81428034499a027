package dev.studyhall.features.importing;

import dev.studyhall.core.bank.BankLimits;
import dev.studyhall.core.bank.BankTable;
import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.Owners;
import dev.studyhall.core.bank.QuestionTable;
import dev.studyhall.core.bank.WorkspaceBank;
import dev.studyhall.core.key.KeyGate;
import dev.studyhall.core.key.Revealed;
import dev.studyhall.formats.Evidence;
import dev.studyhall.formats.KeyRule;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** What a bank's owners do about the questions that an import held back: they confirm or discard them, a rule at a time. */
public final class HeldQuestions {
    /** Those of one bank and rule, up to the question numbered {@code last}, so that a later import adds none unseen. */
    public record Batch(String exam, KeyRule rule, int count, long last) {}

    /** {@code place} counts from 1. */
    public record Example(Batch batch, int place, long questionId, Evidence evidence, Revealed revealed) {}

    private final Context context;
    private final Owners owners;

    public HeldQuestions(Services services) {
        this.context = services.context();
        this.owners = new Owners(services);
    }

    /** In the banks that the member may change. */
    public List<Batch> of(Member member) {
        List<HeldTable.Held> all = context.database().get(tx -> new HeldTable(tx, member.workspace()).all());
        if (all.isEmpty()) {
            return List.of();
        }
        Set<String> own = context.database().get(tx -> new BankTable(tx, member.workspace()).banks()).stream()
                .filter(bank -> bank.owners().contains(member.id()))
                .map(bank -> bank.exam().id())
                .collect(Collectors.toSet());
        boolean admin = owners.isAdmin(member);
        return all.stream()
                .filter(it -> admin || own.contains(it.exam()))
                .map(it -> new Batch(it.exam(), it.rule(), it.count(), it.last()))
                .toList();
    }

    /** Empty once none is left. A place past the end gives the first. */
    public Optional<Example> example(Member member, String exam, KeyRule rule, long last, int wanted) {
        owners.require(member, exam, "change");
        return context.database().get(tx -> {
            List<HeldTable.Doubt> doubts = new HeldTable(tx, member.workspace()).of(exam, rule, last);
            if (doubts.isEmpty()) {
                return Optional.empty();
            }
            int place = wanted < 1 || wanted > doubts.size() ? 1 : wanted;
            HeldTable.Doubt doubt = doubts.get(place - 1);
            Revealed revealed = new KeyGate(tx, member.workspace(), context.now())
                    .reveal(member.id(), new BankTable(tx, member.workspace()).revision(doubt.revisionId()))
                    .requireVisible();
            return Optional.of(new Example(
                    new Batch(exam, rule, doubts.size(), last),
                    place,
                    doubt.questionId(),
                    new Evidence(rule, doubt.line(), doubt.quote()),
                    revealed));
        });
    }

    /** Puts them in use, or else out of the bank. Returns how many they were. */
    public int decide(Member member, String exam, KeyRule rule, long last, boolean confirm) {
        owners.require(member, exam, "change");
        return context.database().get(tx -> {
            BankTable banks = new BankTable(tx, member.workspace());
            banks.lock(exam);
            List<Long> ids = new HeldTable(tx, member.workspace())
                    .of(exam, rule, last).stream()
                            .map(HeldTable.Doubt::questionId)
                            .toList();
            if (confirm) {
                BankLimits.requireRoomForQuestions(
                        banks.bank(exam).map(WorkspaceBank::size).orElse(0), ids.size());
                new QuestionTable(tx, member.workspace()).setState(ids, Listing.State.LIVE);
            } else {
                new QuestionTable(tx, member.workspace()).undo(ids);
            }
            return ids.size();
        });
    }
}
