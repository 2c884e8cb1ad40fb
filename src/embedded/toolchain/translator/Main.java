package parcours.translator;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jf.dexlib2.dexbacked.DexBackedDexFile;
import org.jf.dexlib2.iface.ClassDef;

/**
 * Usage: Main FRAMEWORK.jar OUT.jar REPORT.txt DEX… Prints its progress as `progress PERCENT`, and lists in the
 * report the methods that it could not translate.
 */
public final class Main {
  private record Translated(String type, byte[] classFile, Map<String, String> untranslated) {
    Stream<String> report() {
      return untranslated.entrySet().stream().map(method -> type + method.getKey() + ": " + method.getValue());
    }
  }

  private Main() {}

  public static void main(String[] args) throws IOException {
    Map<String, ClassDef> classes = readClasses(Arrays.copyOfRange(args, 3, args.length));
    Hierarchy hierarchy = new Hierarchy(new ZipFile(args[0]), classes);
    Constructors constructors = new Constructors(hierarchy);
    Nesting nesting = new Nesting(classes.values());

    AtomicInteger done = new AtomicInteger();
    List<Translated> results = List.copyOf(classes.values()).parallelStream().map(definition -> {
      ClassTranslator translator = new ClassTranslator(definition, hierarchy, constructors, nesting);
      byte[] classFile = translator.translate();
      int count = done.incrementAndGet();
      if (count % 200 == 0) System.out.println("progress " + 100L * count / classes.size());
      return new Translated(definition.getType(), classFile, translator.untranslated);
    }).toList();

    writeJar(Path.of(args[1]), results, constructors);
    Files.write(Path.of(args[2]), results.stream().flatMap(Translated::report).toList());
  }

  private static Map<String, ClassDef> readClasses(String[] dexFiles) throws IOException {
    Map<String, ClassDef> classes = new LinkedHashMap<>();
    try {
      for (String dex : dexFiles) {
        // As on a phone, the first definition of a class wins.
        for (ClassDef each : new DexBackedDexFile(null, Files.readAllBytes(Path.of(dex))).getClasses()) {
          classes.putIfAbsent(each.getType(), each);
        }
      }
    } catch (RuntimeException e) {
      System.err.println("Not a valid dex file: " + e.getMessage());
      System.exit(1);
    }
    return classes;
  }

  private static void writeJar(Path path, List<Translated> results, Constructors constructors) throws IOException {
    try (ZipOutputStream jar = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(path), 1 << 16))) {
      jar.setLevel(Deflater.BEST_SPEED);
      jar.putNextEntry(new ZipEntry(Constants.SUPPORT + ".class"));
      Support.class.getResourceAsStream("Support.class").transferTo(jar);
      for (Translated result : results) {
        jar.putNextEntry(new ZipEntry(Names.internal(result.type) + ".class"));
        jar.write(constructors.addBridges(result.type, result.classFile));
      }
    }
  }
}
