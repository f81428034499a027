package dev.studyhall.features.live;

import dev.studyhall.core.answer.Answer;
import dev.studyhall.core.answer.AnswerPlace;
import dev.studyhall.features.live.store.LiveQuestionTable;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.database.Tx;
import dev.studyhall.platform.slack.route.Origin;
import java.util.Optional;

/** A live question, for its breakdown. Its answers come through {@link Voting}. */
record LivePlace(Tx tx, LiveQuestion showing) implements AnswerPlace {
    static AnswerPlace.Finder finder() {
        return (tx, member, id) ->
                new LiveQuestionTable(tx).find(member.workspace(), id).map(found -> new LivePlace(tx, found));
    }

    @Override
    public void checkTap(Origin origin) {
        throw MemberException.stale();
    }

    @Override
    public Optional<Answer> blankAnswer() {
        return Optional.of(Answer.NONE);
    }

    @Override
    public void setVoided() {
        new LiveQuestionTable(tx).setVoided(showing.id());
    }
}
