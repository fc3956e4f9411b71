package qboard.wall;

import qboard.app.Feature;
import qboard.app.Service;
import qboard.remote.Broker;

/** Publishes the game of a board that has both a name and a broker. */
public record WallFeature(Broker broker, String boardName) implements Feature {
    @Override
    public void install(Service service) {
        if (broker.settings().url().isPresent() && !Fields.shortened(boardName).isEmpty()) {
            service.admitWriter(
                    new Publisher(broker, boardName, service.folder().path()));
        }
    }
}
