package dev.studyhall.features.install;

import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.jobs.TaskKind;

/** A workspace's life, from its install to the deletion of its data. */
public final class InstallFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        Workspaces workspaces = new Workspaces(services.context(), services.tasks(), services.outbox());
        registry.addTask(TaskKind.once(Workspaces.PURGE, (workspace, dueAt) -> workspaces.purge(workspace)));
        registry.addMessage(WelcomeNotice.class);
    }
}
