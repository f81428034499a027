package dev.studyhall.core.member;

import dev.studyhall.platform.Context;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;

/** A member's settings. They hold across the workspace. */
public final class MemberSettings {

    private final Context context;

    public MemberSettings(Services services) {
        this.context = services.context();
    }

    public Preferences preferences(Member member) {
        return context.database().get(tx -> new MemberTable(tx).preferences(member));
    }

    public void setHidden(Member member, boolean hidden) {
        context.database().run(tx -> new MemberTable(tx).setHidden(member, hidden));
    }

    public void setConfirmFirst(Member member, boolean confirmFirst) {
        context.database().run(tx -> new MemberTable(tx).setConfirmFirst(member, confirmFirst));
    }
}
