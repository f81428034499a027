FROM maven:3.9-eclipse-temurin-17 AS build
WORKDIR /build
COPY .mvn .mvn
COPY pom.xml .
COPY seeds seeds
COPY src/main src/main
RUN --mount=type=cache,target=/root/.m2 mvn -B -q -Dmaven.test.skip=true package

FROM eclipse-temurin:17-jre
# tini reaps the embedded PostgreSQL, which detaches from the JVM. initdb needs a user with a name.
# The charts need fontconfig and a font.
RUN apt-get update \
    && apt-get install -y --no-install-recommends curl fontconfig fonts-lato tini \
    && rm -rf /var/lib/apt/lists/* \
    && useradd --uid 10001 --user-group --create-home studyhall \
    && install -d -o studyhall -g studyhall -m 0700 /data
COPY --from=build /build/target/studyhall.jar /opt/studyhall.jar
USER 10001:10001
WORKDIR /home/studyhall
ENV STUDYHALL_DATA=/data STUDYHALL_HOST=0.0.0.0 PORT=3000 LC_ALL=C.UTF-8
VOLUME /data
EXPOSE 3000
HEALTHCHECK --interval=30s --timeout=5s --start-period=60s \
    CMD curl --fail --silent --noproxy '*' "http://127.0.0.1:${PORT:-3000}/healthz" || exit 1
ENTRYPOINT ["tini", "--", "sh", "-fc", "exec java -Xms128m -Xmx256m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:+ExitOnOutOfMemoryError $JAVA_OPTS -jar /opt/studyhall.jar \"$@\"", "studyhall"]
CMD ["serve"]
