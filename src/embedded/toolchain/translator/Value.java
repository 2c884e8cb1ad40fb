package parcours.translator;

import java.util.Objects;
import org.objectweb.asm.Opcodes;

/**
 * What is known of a register at one point of a method.
 *
 * @param kinds the kinds that it may be read as, as bits
 * @param type the descriptor of a reference, or null for the null reference
 * @param origin where it can be had without reading a local: a constant's bits, a String, or one of the records below
 */
record Value(int kinds, String type, Object origin) {
  /** A parameter's own slot, which is never written. */
  record Parameter(int slot) {}

  /** The object of a new-instance, whose constructor has not been called. It exists in no local yet. */
  record Allocation(int instruction) {}

  static final Value UNUSABLE = new Value(0, null, null);
  /** A constructor's `this` until it has called the next constructor. */
  static final Value UNBUILT_THIS = new Value(Kind.REFERENCE.bit, "this", new Parameter(0));

  static Value of(String descriptor) {
    return of(descriptor, null);
  }

  static Value of(String descriptor, Object origin) {
    Kind kind = Kind.of(descriptor);
    return new Value(kind.bit, kind == Kind.REFERENCE ? descriptor : null, origin);
  }

  static Value narrowConstant(int bits) {
    return new Value(Kind.INT.bit | Kind.FLOAT.bit | (bits == 0 ? Kind.REFERENCE.bit : 0), null, bits);
  }

  static Value wideConstant(long bits) {
    return new Value(Kind.LONG.bit | Kind.DOUBLE.bit, null, bits);
  }

  boolean canBe(Kind kind) {
    return (kinds & kind.bit) != 0;
  }

  /** What still holds where two paths meet. Returns this very object if nothing is lost. */
  Value merge(Value other, Hierarchy hierarchy) {
    if (this == other || equals(other)) return this;
    int shared = this == UNBUILT_THIS || other == UNBUILT_THIS ? 0 : kinds & other.kinds;
    Value merged = new Value(
        shared,
        (shared & Kind.REFERENCE.bit) == 0 ? null : hierarchy.commonType(type, other.type),
        shared != 0 && Objects.equals(origin, other.origin) ? origin : null);
    return merged.equals(this) ? this : merged;
  }

  Object inFrame(Kind kind) {
    if (this == UNBUILT_THIS) return Opcodes.UNINITIALIZED_THIS;
    return kind == Kind.REFERENCE && type != null ? Names.internal(type) : kind.inFrame;
  }

  // The generated one goes through method handles, which are slow in a JVM that lives a few seconds.
  @Override
  public boolean equals(Object object) {
    return object instanceof Value other
        && kinds == other.kinds
        && Objects.equals(type, other.type)
        && Objects.equals(origin, other.origin);
  }
}
