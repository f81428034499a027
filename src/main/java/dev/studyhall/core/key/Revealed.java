package dev.studyhall.core.key;

import dev.studyhall.core.bank.Revision;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.core.question.Question;
import java.util.List;
import java.util.Optional;

/** A question whose key may be shown. Only {@link KeyGate} makes one, and a screen gets a stored key in no other way. */
public final class Revealed implements KeyAccess {
    private final Revision revision;

    Revealed(Revision revision) {
        this.revision = revision;
    }

    public Revision revision() {
        return revision;
    }

    public Question question() {
        return revision.question();
    }

    /** In an order of option ids, A first. */
    public LetteredQuestion lettered(List<String> order) {
        return new LetteredQuestion(question(), order);
    }

    @Override
    public Optional<Revealed> ifVisible() {
        return Optional.of(this);
    }

    @Override
    public Revealed requireVisible() {
        return this;
    }
}
