package dev.studyhall.platform.database.postgres;

import static org.assertj.core.api.Assertions.assertThat;

import javax.sql.DataSource;
import org.junit.jupiter.api.Test;

class TestDatabaseTest {
    @Test
    void eachDatabaseStartsEmpty() {
        Sql.run(fresh(), "CREATE TABLE note (text text)");

        assertThat(Sql.value(fresh(), "SELECT count(*) FROM pg_stat_user_tables"))
                .isEqualTo("0");
    }

    @Test
    void sessionsAreNotInUtc() {
        assertThat(Sql.value(fresh(), "SELECT extract(timezone FROM now())")).isNotEqualTo("0");
    }

    private static DataSource fresh() {
        return Postgres.external(TestDatabase.freshUrl()).dataSource();
    }
}
