package parcours.translator;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jf.dexlib2.AnnotationVisibility;
import org.jf.dexlib2.iface.Annotation;
import org.jf.dexlib2.iface.AnnotationElement;
import org.jf.dexlib2.iface.value.*;
import org.objectweb.asm.AnnotationVisitor;
import org.objectweb.asm.Type;

/** The annotations of a class or member. Dex also keeps in them what a class file keeps in attributes. */
record Annotations(Set<? extends Annotation> all) {
  /** An element of `dalvik.annotation.<annotation>`, or null. */
  EncodedValue system(String annotation, String element) {
    for (Annotation each : all) {
      if (each.getVisibility() != AnnotationVisibility.SYSTEM) continue;
      if (each.getType().equals("Ldalvik/annotation/" + annotation + ";")) return find(each.getElements(), element);
    }
    return null;
  }

  /** The constants in an element that is an array. */
  List<Object> systemList(String annotation, String element) {
    if (!(system(annotation, element) instanceof ArrayEncodedValue array)) return List.of();
    return array.getValue().stream().map(Annotations::constant).toList();
  }

  String signature() {
    List<Object> parts = systemList("Signature", "value");
    return parts.isEmpty() ? null : parts.stream().map(String::valueOf).collect(Collectors.joining());
  }

  String[] thrown() {
    return systemList("Throws", "value").stream().map(type -> ((Type) type).getInternalName()).toArray(String[]::new);
  }

  /** Copies those that reflection sees. `open` starts an annotation of a given type. */
  void copy(Function<String, AnnotationVisitor> open) {
    for (Annotation each : all) {
      if (each.getVisibility() == AnnotationVisibility.RUNTIME) write(open.apply(each.getType()), each.getElements());
    }
  }

  static EncodedValue find(Set<? extends AnnotationElement> elements, String name) {
    for (AnnotationElement element : elements) if (element.getName().equals(name)) return element.getValue();
    return null;
  }

  static void write(AnnotationVisitor out, String name, EncodedValue value) {
    if (value instanceof ArrayEncodedValue array) {
      AnnotationVisitor items = out.visitArray(name);
      array.getValue().forEach(item -> write(items, null, item));
      items.visitEnd();
    } else if (value instanceof AnnotationEncodedValue nested) {
      write(out.visitAnnotation(name, nested.getType()), nested.getElements());
    } else if (value instanceof EnumEncodedValue constant) {
      out.visitEnum(name, constant.getValue().getType(), constant.getValue().getName());
    } else {
      out.visit(name, constant(value));
    }
  }

  private static void write(AnnotationVisitor out, Set<? extends AnnotationElement> elements) {
    for (AnnotationElement element : elements) write(out, element.getName(), element.getValue());
    out.visitEnd();
  }

  /** As ASM takes it. */
  static Object constant(EncodedValue value) {
    if (value == null || value instanceof NullEncodedValue) return null;
    if (value instanceof StringEncodedValue text) return text.getValue();
    if (value instanceof IntEncodedValue number) return number.getValue();
    if (value instanceof LongEncodedValue number) return number.getValue();
    if (value instanceof FloatEncodedValue number) return number.getValue();
    if (value instanceof DoubleEncodedValue number) return number.getValue();
    if (value instanceof ShortEncodedValue number) return number.getValue();
    if (value instanceof ByteEncodedValue number) return number.getValue();
    if (value instanceof CharEncodedValue character) return character.getValue();
    if (value instanceof BooleanEncodedValue flag) return flag.getValue();
    if (value instanceof TypeEncodedValue type) return Type.getType(type.getValue());
    throw new IllegalArgumentException("the constant " + value + " is not supported");
  }
}
