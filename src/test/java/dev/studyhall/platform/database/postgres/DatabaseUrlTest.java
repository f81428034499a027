package dev.studyhall.platform.database.postgres;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.platform.OperatorException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.PGProperty;

class DatabaseUrlTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ada:pw@db.example.com/quiz           | db.example.com | 5432 | quiz    | ada
            postgresql://ada@my_db:6543/my%20quiz           | my_db          | 6543 | my quiz | ada
            postgres://ada:pw@[::1]:6543/quiz               | [::1]          | 6543 | quiz    | ada
            postgres://ada:pw@[::1]                         | [::1]          | 5432 | ada     | ada
            postgres://ada@corp:pw@db/quiz                  | db             | 5432 | quiz    | ada@corp
            postgres://db:6543/quiz?user=ada@corp           | db             | 6543 | quiz    | ada@corp
            jdbc:postgresql://db/quiz?user=ada&password=p@w | db             | 5432 | quiz    | ada
            postgres://ada@/quiz?host=db&port=6543          | db             | 6543 | quiz    | ada
            postgresql://?host=::1&dbname=quiz&user=ada     | [::1]          | 5432 | quiz    | ada
            postgres://ada@db:6543/quiz?pgbouncer=true      | db             | 6543 | quiz    | ada
            postgres://ada.x@db/quiz?supa=base-pooler.x     | db             | 5432 | quiz    | ada.x
            jdbc:postgresql:quiz?user=ada                   | localhost      | 5432 | quiz    | ada
            """)
    void findsTheServerDatabaseAndUser(String url, String host, int port, String database, String user) {
        var source = DatabaseUrl.parse(url);

        assertThat(source.getServerNames()).containsExactly(host);
        assertThat(source.getPortNumbers()).containsExactly(port);
        assertThat(source.getDatabaseName()).isEqualTo(database);
        assertThat(source.getUser()).isEqualTo(user);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"p@ss", "a/b", "12/b", "a?b=c", "a#b", "a:b", "a+b", "100%", "%de", "a b", "a@b/c?d=e", "ü&["})
    void takesARawPasswordAsItIs(String password) {
        var source = DatabaseUrl.parse("postgres://ada:" + password + "@db/quiz?sslmode=require");

        assertThat(source.getPassword()).isEqualTo(password);
        assertThat(source.getServerNames()).containsExactly("db");
        assertThat(source.getSslMode()).isEqualTo("require");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ada:p%40s%2F%25+%C3%BC@db/quiz      | p@s/%+ü
            postgres://db/quiz?password=a+b%26             | a+b&
            jdbc:postgresql://db/quiz?password=a+b%2B      | a b+
            """)
    void decodesAnEncodedPassword(String url, String password) {
        assertThat(DatabaseUrl.parse(url).getPassword()).isEqualTo(password);
    }

    @Test
    void understandsFailoverHostsAndLibpqParameters() {
        var source = DatabaseUrl.parse("postgres://ada@one,two:6543/quiz?connect_timeout=3&application_name=bot");

        assertThat(source.getServerNames()).containsExactly("one", "two");
        assertThat(source.getPortNumbers()).containsExactly(5432, 6543);
        assertThat(source.getConnectTimeout()).isEqualTo(3);
        assertThat(source.getApplicationName()).isEqualTo("bot");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            sslnegotiation=direct                    | sslNegotiation   | direct
            target_session_attrs=any                 | targetServerType | any
            target_session_attrs=read-write          | targetServerType | primary
            target_session_attrs=primary             | targetServerType | primary
            schema=study                             | currentSchema    | study
            sslrootcert=system                       | sslfactory       | org.postgresql.ssl.DefaultJavaSSLFactory
            sslrootcert=system                       | sslmode          | verify-full
            sslrootcert=system                       | sslrootcert      |
            sslmode=verify-ca&sslrootcert=system     | sslmode          | verify-ca
            sslrootcert=system&sslmode=verify-ca     | sslmode          | verify-ca
            sslrootcert=/etc/ca.pem                  | sslrootcert      | /etc/ca.pem
            """)
    void translatesAProvidersParameter(String query, String property, String value) {
        assertThat(DatabaseUrl.parse("postgres://ada@db/quiz?" + query).getProperty(PGProperty.forName(property)))
                .isEqualTo(value);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            postgres://ada:pw@/quiz?host=/cloudsql/p:r:i                    | /cloudsql/p:r:i/.s.PGSQL.5432
            postgres://ada:pw@localhost:6543/quiz?host=/tmp&sslmode=require | /tmp/.s.PGSQL.6543
            postgres://ada:pw@%2Fcloudsql%2Fp%3Ar%3Ai/quiz                  | /cloudsql/p:r:i/.s.PGSQL.5432
            """)
    void aFolderAsTheHostMeansItsSocketWithoutTls(String url, String socket) {
        var source = DatabaseUrl.parse(url);

        assertThat(source.getSocketFactoryArg()).isEqualTo(socket);
        assertThat(source.getSslMode()).isEqualTo("disable");
        assertThat(source.getPassword()).isEqualTo("pw");
        assertThat(source.getDatabaseName()).isEqualTo("quiz");
    }

    @ParameterizedTest
    @CsvSource({"target_session_attrs=standby, read-write", "connection_limit=5, DATABASE_POOL_SIZE"})
    void aParameterThatCannotWorkGetsWhatToUse(String query, String advice) {
        assertThatThrownBy(() -> DatabaseUrl.parse("postgres://ada@db/quiz?" + query))
                .isInstanceOf(OperatorException.class)
                .hasMessageContaining(advice);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "postgres:///quiz?host=db&port=hunter2",
                "postgres:///quiz?host=ada:hunter2",
                "hunter2",
                "mysql://ada:hunter2@db/quiz",
                "postgres://ada:hunter2",
                "postgres://ada:hunter2@/quiz",
                "postgres://ada:hunter2@db:99999/quiz",
                "postgres://ada:hunter2@db:port/quiz",
                "postgres://ada:hunter2@db/quiz?sslmod=require",
                "jdbc:postgresql://db/quiz?password=a&hunter2=b"
            })
    void aMalformedUrlGetsAnExampleAndIsNotQuoted(String url) {
        assertThatThrownBy(() -> DatabaseUrl.parse(url))
                .isInstanceOf(OperatorException.class)
                .hasMessageContainingAll("DATABASE_URL", "postgres://user:password@")
                .hasMessageNotContaining("hunter2")
                .hasNoCause();
    }
}
