package dev.studyhall.app;

import dev.studyhall.core.CoreFeature;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.FileTransfer;
import dev.studyhall.platform.ImportLimiter;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.delivery.Outbox;
import dev.studyhall.platform.jobs.TaskQueue;
import dev.studyhall.platform.slack.blocks.Renderer;
import java.util.List;

/** The one list of features. Its order is that of their lines in help and on Home, and of their buttons. */
public final class FeatureList {
    private static final List<Feature> ALL = List.of(
            new CoreFeature(),
            new dev.studyhall.features.today.TodayFeature(),
            new dev.studyhall.features.daily.DailyFeature(),
            new dev.studyhall.features.notebook.NotebookFeature(),
            new dev.studyhall.features.practice.PracticeFeature(),
            new dev.studyhall.features.search.SearchFeature(),
            new dev.studyhall.features.guide.GuideFeature(),
            new dev.studyhall.features.history.HistoryFeature(),
            new dev.studyhall.features.review.ReviewFeature(),
            new dev.studyhall.features.mock.MockFeature(),
            new dev.studyhall.features.home.HomeFeature(),
            new dev.studyhall.features.readiness.ReadinessFeature(),
            new dev.studyhall.features.booking.BookingFeature(),
            new dev.studyhall.features.goals.GoalsFeature(),
            new dev.studyhall.features.leaderboard.LeaderboardFeature(),
            new dev.studyhall.features.cohort.CohortFeature(),
            new dev.studyhall.features.live.LiveFeature(),
            new dev.studyhall.features.ask.AskFeature(),
            new dev.studyhall.features.chat.ChatFeature(),
            new dev.studyhall.features.teams.TeamsFeature(),
            new dev.studyhall.features.settings.SettingsFeature(),
            new dev.studyhall.features.privacy.PrivacyFeature(),
            new dev.studyhall.features.importing.ImportingFeature(),
            new dev.studyhall.features.authoring.AuthoringFeature(),
            new dev.studyhall.features.disputes.DisputesFeature(),
            new dev.studyhall.features.corrections.CorrectionsFeature(),
            new dev.studyhall.features.banks.BanksFeature(),
            new dev.studyhall.features.install.InstallFeature());

    private FeatureList() {}

    /** Has every feature declare itself, in the services' registry. */
    public static Services declare(
            Context context, TaskQueue tasks, Directory directory, FileTransfer files, Renderer render) {
        Services services = new Services(
                context,
                new Registry(),
                tasks,
                new Outbox(context, tasks),
                directory,
                files,
                new ImportLimiter(),
                render);
        ALL.forEach(feature -> feature.addTo(services.registry(), services));
        return services;
    }

    /** For a command that runs without Slack. The messages that it calls for wait in the database for the bot. */
    public static Services declareOffline(Context context) {
        NoSlack slack = new NoSlack();
        return declare(context, new TaskQueue(context), slack, slack, new Renderer("/quiz"));
    }
}
