package dev.studyhall.platform.database;

import java.util.ArrayList;
import java.util.List;
import org.flywaydb.core.api.callback.BaseCallback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;
import org.jdbi.v3.core.Jdbi;

/** Adds what a migration makes to {@link OwnObjects}, in that migration's transaction. */
final class OwnObjectsRecorder extends BaseCallback {
    private List<OwnObjects.Item> others = List.of();

    @Override
    public boolean supports(Event event, Context context) {
        return event == Event.BEFORE_EACH_MIGRATE || event == Event.AFTER_EACH_MIGRATE;
    }

    @Override
    public void handle(Event event, Context context) {
        Jdbi.create(context.getConnection()).useHandle(handle -> {
            OwnObjects objects = new OwnObjects(handle);
            if (event == Event.BEFORE_EACH_MIGRATE) {
                others = new ArrayList<>(objects.everybodys());
                others.removeAll(objects.all());
            } else {
                objects.claimAllExcept(others);
            }
        });
    }
}
