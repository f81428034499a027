package dev.studyhall.slack.coach;

import dev.studyhall.domain.Member;
import dev.studyhall.slack.kit.Screen;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.route.Routes;
import dev.studyhall.study.Catalogue;
import dev.studyhall.study.answer.History;
import dev.studyhall.study.coach.Overviews;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The Home tab and {@code /quiz stats}. */
public final class HomeHandlers {
    static final String SHOW = "home";

    private final Overviews overviews;
    private final History history;
    private final Catalogue catalogue;
    private final HomeView view;

    public HomeHandlers(Overviews overviews, History history, Catalogue catalogue, Voice voice) {
        this.overviews = overviews;
        this.history = history;
        this.catalogue = catalogue;
        this.view = new HomeView(voice);
    }

    public void addTo(Routes routes) {
        routes.home(member -> home(member, null));
        routes.button(
                SHOW,
                Routes.Place.HOME,
                click -> home(
                        click.member(),
                        catalogue.named(click.member(), List.of(click.value())).id()));
        routes.verb(
                command -> view.stats(overviews.of(
                        command.member(),
                        command.words().isEmpty()
                                ? null
                                : catalogue
                                        .named(command.member(), command.words())
                                        .id())),
                "stats",
                "progress",
                "readiness");
    }

    private Screen home(Member member, @Nullable String exam) {
        return view.home(overviews.of(member, exam), history.latest(member, HomeView.ANSWERS_SHOWN));
    }
}
