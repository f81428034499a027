package dev.studyhall.features.home.slack;

import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.home.Overviews;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import java.util.List;

/** The Home tab and {@code /quiz stats}. */
public final class HomeHandlers {
    static final String SHOW = "home";

    private final Overviews overviews;

    private final Catalogue catalogue;
    private final HomeView view;

    public HomeHandlers(Services services) {
        this.overviews = new Overviews(services);

        this.catalogue = new Catalogue(services);
        this.view = new HomeView(services);
    }

    public void addTo(Routes routes) {
        routes.home(this::home);
        routes.button(SHOW, Routes.Place.HOME, click -> {
            overviews.choose(click.member(), exam(click));
            return home(click.member());
        });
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
                        "readiness")
                .suggestIf(command -> catalogue.isOnlyAnExam(command.member(), command.words()));
    }

    private Exam exam(Click click) {
        return catalogue.named(click.member(), List.of(click.value()));
    }

    private Screen home(Member member) {
        return view.home(overviews.of(member, null));
    }
}
