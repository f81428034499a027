package dev.studyhall.features.disputes;

import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.group.ChannelShowing;
import dev.studyhall.core.key.KeyAccess;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * One question as someone who can act on it sees it.
 *
 * @param reports those that are not closed and that this member may see
 * @param proposedEdit the author's new version, unless the question has changed since they wrote it or is locked
 * @param voidable its showings in the channels that this member organises
 * @param answers how many have been given to it in the workspace
 * @param key while it is locked, the reports may not show either
 */
public record Case(
        Listing listing,
        Revision revision,
        Power power,
        List<Report> reports,
        Optional<Question> proposedEdit,
        List<ChannelShowing> voidable,
        int answers,
        int openPosts,
        KeyAccess key) {

    /** Each includes what the one before it may do to the question. */
    public enum Power {
        /** May void their channel's posts. */
        ORGANISER,
        /** May edit and withdraw it. */
        WRITER,
        /** An owner of the bank, or an admin. May also approve and restore it, and dismiss reports for good. */
        OWNER
    }

    public boolean mayEdit() {
        return power != Power.ORGANISER;
    }

    /** The edit that this member sent, while it waits for approval. */
    public Optional<Question> ownEdit() {
        return proposedEdit.filter(edit -> power == Power.WRITER);
    }

    /** With the letters that the first report speaks of, as long as they still fit. */
    public LetteredQuestion lettered() {
        Question question = key.requireVisible().question();
        List<String> listed = question.options().stream().map(Option::id).toList();
        return new LetteredQuestion(
                question,
                Stream.concat(
                                reports.stream().map(Report::order),
                                voidable.stream().map(ChannelShowing::order))
                        .filter(order ->
                                !question.keepsOrder() && Set.copyOf(order).equals(Set.copyOf(listed)))
                        .findFirst()
                        .orElse(listed));
    }
}
