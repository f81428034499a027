package dev.studyhall.platform.slack.route;

import com.slack.api.bolt.response.Response;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;

/** Keeps a member's Home tab current: when they open it, and when they close a modal that they opened from it. */
public final class HomeRouter {
    private final Routes routes;
    private final Renderer render;
    private final Presenter presenter;
    private final Workers workers;
    private final MemberLimiter shares;

    public HomeRouter(Routes routes, Renderer render, Presenter presenter, Workers workers, MemberLimiter shares) {
        this.routes = routes;
        this.render = render;
        this.presenter = presenter;
        this.workers = workers;
        this.shares = shares;
    }

    /** Doing it twice, as for an event that is delivered again, only draws the same again. */
    public Response refresh(Member member) {
        workers.run(() -> {
            Screen home;
            try {
                home = shares.within(member, () -> routes.forHome().apply(member));
            } catch (RuntimeException thrown) {
                home = ErrorMessages.card(render, thrown);
            }
            presenter.publish(member, home);
        });
        return Response.ok();
    }
}
