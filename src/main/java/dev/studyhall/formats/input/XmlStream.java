package dev.studyhall.formats.input;

import dev.studyhall.platform.OperatorException;
import java.io.InputStream;
import java.io.Reader;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** XML without DTDs or entities, as a stream. */
public final class XmlStream {
    private static final XMLInputFactory FACTORY = XMLInputFactory.newFactory();

    static {
        FACTORY.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        FACTORY.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    }

    private final XMLStreamReader reader;
    private int depth;

    public XmlStream(Reader text) throws XMLStreamException {
        reader = FACTORY.createXMLStreamReader(text);
    }

    public XmlStream(InputStream bytes) throws XMLStreamException {
        reader = FACTORY.createXMLStreamReader(bytes);
    }

    /** Moves on to the next event, and says whether there was one. */
    public boolean next() throws XMLStreamException {
        depth -= reader.isEndElement() ? 1 : 0;
        int event = reader.next();
        if (event == XMLStreamConstants.DTD || event == XMLStreamConstants.ENTITY_REFERENCE) {
            throw new OperatorException(
                    "The file declares a DTD or entities, which are not read. Export it again without them.");
        }
        if (event == XMLStreamConstants.START_ELEMENT && ++depth > FileLimits.NESTING) {
            throw FileLimits.tooDeep();
        }
        return event != XMLStreamConstants.END_DOCUMENT;
    }

    /** Moves on, unless the element at that depth has ended. */
    public boolean nextWithin(int level) throws XMLStreamException {
        return next() && !(reader.isEndElement() && depth == level);
    }

    public int depth() {
        return depth;
    }

    public int line() {
        return reader.getLocation().getLineNumber();
    }

    /** The name of the element that starts here, or empty. */
    public String opened() {
        return reader.isStartElement() ? reader.getLocalName() : "";
    }

    public String closed() {
        return reader.isEndElement() ? reader.getLocalName() : "";
    }

    public String attribute(String name) {
        for (int i = 0; i < reader.getAttributeCount(); i++) {
            if (reader.getAttributeLocalName(i).equalsIgnoreCase(name)) {
                return reader.getAttributeValue(i);
            }
        }
        return "";
    }

    public boolean isText() {
        return reader.isCharacters() || reader.getEventType() == XMLStreamConstants.CDATA;
    }

    public String text() {
        return reader.getText();
    }

    public int textLength() {
        return reader.getTextLength();
    }
}
