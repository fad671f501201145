package plyground.game2048.learn;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.CheckedOutputStream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/**
 * A network's two files. Each starts with its kind, its version and the tuples. One then holds rounded weights,
 * compressed, for play; the other, a checkpoint, holds them in full. A checksum ends both.
 */
final class NetworkFiles {
    private static final String NETWORK = "Plyground n-tuple network";
    private static final String CHECKPOINT = "Plyground n-tuple checkpoint";
    private static final int VERSION = 1;
    private static final int MOST_TUPLES = 16;
    private static final int QUICK_LEVEL = 4;
    private static final int BUFFER_BYTES = 1 << 16;

    private NetworkFiles() {}

    static void writeNetwork(Features features, CoherentWeights weights, OutputStream out) throws IOException {
        writeHeader(NETWORK, new DataOutputStream(out));
        try (var data = new DataOutputStream(new QuickGzip(out))) {
            writeTuples(features, data);
            RoundedWeights.write(weights, data);
        }
    }

    static Network readNetwork(InputStream in) throws IOException {
        readHeader(NETWORK, new DataInputStream(in));
        try (var data = new DataInputStream(new GZIPInputStream(in, BUFFER_BYTES))) {
            Features features = new Features(readTuples(data));
            Weights weights = RoundedWeights.read(data, features.weightCount());
            // The checksum is tested only once the end is reached.
            require(data.read() == -1);
            return new Network(features, weights);
        }
    }

    static void writeCheckpoint(Features features, CoherentWeights weights, OutputStream out) throws IOException {
        var checked = new CheckedOutputStream(new BufferedOutputStream(out, BUFFER_BYTES), new CRC32());
        var data = new DataOutputStream(checked);
        writeHeader(CHECKPOINT, data);
        writeTuples(features, data);
        weights.write(data);
        data.writeLong(checked.getChecksum().getValue());
        data.flush();
    }

    static void readCheckpoint(Features features, CoherentWeights weights, InputStream in) throws IOException {
        var checked = new CheckedInputStream(new BufferedInputStream(in, BUFFER_BYTES), new CRC32());
        var data = new DataInputStream(checked);
        readHeader(CHECKPOINT, data);
        if (!readTuples(data).equals(features.tuples())) {
            throw new IOException("it is of another preset");
        }
        weights.read(data);
        long checksum = checked.getChecksum().getValue();
        require(data.readLong() == checksum);
    }

    private static void writeHeader(String kind, DataOutputStream out) throws IOException {
        out.writeUTF(kind);
        out.writeInt(VERSION);
    }

    private static void writeTuples(Features features, DataOutputStream out) throws IOException {
        out.writeByte(features.tuples().size());
        for (Tuple tuple : features.tuples()) {
            out.writeUTF(tuple.name());
            out.writeChar(tuple.cells());
        }
    }

    private static void readHeader(String kind, DataInputStream in) throws IOException {
        if (!in.readUTF().equals(kind)) {
            throw new IOException("it is not a " + kind);
        }
        if (in.readInt() != VERSION) {
            throw new IOException("it is from a later version of Plyground");
        }
    }

    private static List<Tuple> readTuples(DataInputStream in) throws IOException {
        int count = in.readUnsignedByte();
        require(count > 0 && count <= MOST_TUPLES);
        List<Tuple> tuples = new ArrayList<>();
        while (tuples.size() < count) {
            String name = in.readUTF();
            int cells = in.readChar();
            require(Tuple.isShape(cells));
            tuples.add(new Tuple(name, cells));
        }
        return tuples;
    }

    private static void require(boolean sound) throws IOException {
        if (!sound) {
            throw new IOException("it is damaged");
        }
    }

    /** Weights hardly repeat, so a long hunt for repeats would take many times as long and gain little. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER_BYTES);
            def.setLevel(QUICK_LEVEL);
            def.setStrategy(Deflater.FILTERED);
        }
    }
}
