package dev.studyhall.features.practice.slack;

import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Verb;
import java.util.List;
import java.util.function.Function;

/** A workspace may have named a bank before a command took the same word. Typed, the word then still practises the bank. */
public final class OlderBank {
    private final Catalogue catalogue;
    private final Routes routes;
    private final String verb;

    public OlderBank(Services services, String verb) {
        this.catalogue = new Catalogue(services);
        this.routes = services.registry().routes();
        this.verb = verb;
    }

    public boolean existsFor(Member member) {
        return ExamName.among(List.of(verb), catalogue.exams(member)).exam().isPresent();
    }

    /** The handler gets whatever is not a way to practise that bank. */
    public Function<Command, Screen> before(Function<Command, Screen> handler) {
        return command -> {
            Command whole = new Command(
                    command.member(), command.channel(), command.inChannel(), verb + " " + command.arguments());
            Verb practice = routes.forVerb(Routes.NO_VERB);
            return !command.tapped()
                            && catalogue.hasIdStarting(command.member(), verb)
                            && namesBank(whole)
                            && practice.wouldAccept(whole)
                    ? practice.handle(whole)
                    : handler.apply(command);
        };
    }

    /** "live 101" names the bank live-101, whatever other banks begin the same. */
    private boolean namesBank(Command whole) {
        ExamName named = ExamName.among(whole.words(), catalogue.exams(whole.member()));
        return named.exam().isPresent() && !named.rest().contains(verb);
    }
}
