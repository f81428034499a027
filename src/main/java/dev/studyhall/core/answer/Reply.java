package dev.studyhall.core.answer;

import dev.studyhall.core.bank.Listing;
import dev.studyhall.core.bank.ListingQuery;
import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.key.Revealed;
import dev.studyhall.core.member.MemberTable;
import dev.studyhall.core.question.AskedQuestion;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.database.Tx;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** What a member sees, in private, in return for a tap. */
public sealed interface Reply {
    /**
     * A question to answer.
     *
     * @param onPad whether it has boxes to tick and a Submit button, instead of letters to tap
     * @param miscounted whether these ticks were submitted and are not as many as it takes
     */
    record Ask(
            Showing showing,
            Exam exam,
            AskedQuestion question,
            boolean onPad,
            Set<String> tickedLetters,
            boolean miscounted)
            implements Reply {
        /** On a pad when the question takes several options, or the member confirms first. */
        public static Ask of(Tx tx, Member member, Showing showing, Revision revision) {
            AskedQuestion question = revision.asked(showing.order());
            boolean onPad = question.choose() > 1
                    || new MemberTable(tx).preferences(member).confirmFirst();
            return new Ask(showing, revision.exam(), question, onPad, Set.of(), false);
        }
    }

    /**
     * A showing that counts for nobody. Its key is not shown.
     *
     * @param replaced whether the bank has a corrected version
     */
    record Voided(Showing showing, String stem, boolean replaced) implements Reply {
        static Voided of(Tx tx, String workspace, Showing showing, Revision revision) {
            Listing listing =
                    new ListingQuery(tx, workspace).find(showing.questionId()).orElseThrow();
            return new Voided(showing, revision.stem(), listing.replaces(showing.revisionId()));
        }
    }

    /** A ranked answer that is stored, but whose key is still held back from the member. */
    record Withheld() implements Reply {}

    /**
     * The result of an answer.
     *
     * @param fresh whether this very tap gave the answer
     * @param streak the member's streak in the channel, after a fresh ranked answer; otherwise 0
     * @param saved present if the member has saved the question, and then their note
     */
    record Breakdown(
            String viewer,
            Showing showing,
            Revealed revealed,
            Answer answer,
            boolean fresh,
            int streak,
            List<BreakdownLinks.Link> links,
            Optional<String> saved)
            implements Reply {
        public Revision revision() {
            return revealed.revision();
        }

        public LetteredQuestion lettered() {
            return revealed.lettered(showing.order());
        }

        public Verdict verdict() {
            return Verdict.of(answer.picked(), revealed.question().key());
        }
    }
}
